package org.termhood.candidate;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.text.TermKey;

/** A list of the words that stand beside terms, to find in a passage. */
public final class Delimiters {
  private final LongOpenHashSet entries = new LongOpenHashSet();
  private final LongOpenHashSet prefixes = new LongOpenHashSet();

  public Delimiters(Collection<String> words) {
    for (String word : words) {
      String entry = Folding.fold(word).replace(" ", "");
      long digest = 0;
      for (int i = 0; i < entry.length(); i++) {
        if (i > 0 && (word.contains(" ") || !Characters.splitsWord(entry, i))) {
          prefixes.add(digest);
        }
        digest = TermKey.mix(digest, entry.charAt(i));
      }
      entries.add(digest);
    }
  }

  /**
   * The delimiters of a passage, in order: every punctuation mark, and every entry that covers
   * whole units of it. Of overlapping entries the longest wins, and of equally long ones the first.
   */
  public List<Span> find(Passage passage) {
    int[] endWords = new int[passage.wordCount()];
    LongArrayList overlapping = new LongArrayList();
    int reach = 0;
    for (int word = 0; word < passage.wordCount(); word++) {
      if (word >= reach) {
        settle(overlapping, endWords);
      }
      reach = Math.max(reach, addMatches(passage, word, overlapping));
    }
    settle(overlapping, endWords);
    List<Span> found = new ArrayList<>();
    for (int word = 0; word < endWords.length; word = Math.max(word + 1, endWords[word])) {
      if (endWords[word] > 0 || passage.isPunctuation(word)) {
        found.add(passage.span(word, Math.max(word + 1, endWords[word])));
      }
    }
    return found;
  }

  /**
   * Each match is packed so that longer, and then earlier, sorts first. Returns where the last
   * ends.
   */
  private int addMatches(Passage passage, int from, LongArrayList matches) {
    long digest = 0;
    int reach = 0;
    for (int word = from;
        word == from || (passage.continues(word) && prefixes.contains(digest));
        word++) {
      for (int at = passage.begin(word); at < passage.end(word); at++) {
        digest = TermKey.mix(digest, Folding.fold(passage.text().charAt(at)));
      }
      if (entries.contains(digest)) {
        reach = word + 1;
        matches.add(
            ((long) (passage.begin(from) - passage.end(word)) << 48)
                + ((long) from << 16)
                + (reach - from));
      }
    }
    return reach;
  }

  private static void settle(LongArrayList matches, int[] endWords) {
    if (matches.size() > 1) {
      matches.unstableSort(null);
    }
    for (int i = 0; i < matches.size(); i++) {
      int from = (int) (matches.getLong(i) >>> 16);
      int to = from + (int) (matches.getLong(i) & 0xFFFF);
      boolean free = true;
      for (int word = from; word < to; word++) {
        free &= endWords[word] == 0;
      }
      if (free) {
        Arrays.fill(endWords, from, to, to);
      }
    }
    matches.clear();
  }
}
