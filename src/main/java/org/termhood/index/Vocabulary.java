package org.termhood.index;

import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.termhood.language.Frequencies;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.Passage;

/** The words of a corpus, folded, numbered and counted. All numbers are one word, "0". */
public final class Vocabulary implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final long NUMBER = Folding.digest("0", 0, 1);

  private final Numbering numbering;
  private final String[] words;
  private final long[] counts;
  private final long total;

  Vocabulary(long[] digests, String[] words, long[] counts) {
    this.numbering = new Numbering(digests);
    this.words = words;
    this.counts = counts;
    total = Arrays.stream(counts).sum();
  }

  static long digest(Passage passage, int word) {
    return isNumber(passage, word)
        ? NUMBER
        : Folding.digest(passage.text(), passage.begin(word), passage.end(word));
  }

  /** Folded character by character, so that every word with one digest has one form. */
  static String form(Passage passage, int word) {
    char[] form = passage.word(word).toCharArray();
    for (int i = 0; i < form.length; i++) {
      form[i] = Folding.fold(form[i]);
    }
    return isNumber(passage, word) ? "0" : new String(form);
  }

  private static boolean isNumber(Passage passage, int word) {
    char first = Folding.fold(passage.text().charAt(passage.begin(word)));
    return first >= '0'
        && first <= '9'
        && !Characters.hasLetter(passage.text(), passage.begin(word), passage.end(word));
  }

  int idOf(Passage passage, int word) {
    return numbering.of(digest(passage, word));
  }

  public int size() {
    return words.length;
  }

  public String word(int id) {
    return words[id];
  }

  public long count(int id) {
    return counts[id];
  }

  /** The number of running words and marks. */
  public long total() {
    return total;
  }

  /** The counts of the words that have a letter, to compare with a background corpus. */
  public Frequencies frequencies() {
    Map<String, Long> lexical = new HashMap<>();
    for (int id = 0; id < words.length; id++) {
      if (Characters.hasLetter(words[id], 0, words[id].length())) {
        lexical.put(words[id], counts[id]);
      }
    }
    return Frequencies.of(lexical);
  }
}
