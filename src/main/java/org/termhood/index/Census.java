package org.termhood.index;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.Serializable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.termhood.text.Passage;

/**
 * Exact counts of the words of a corpus, and the merit of its candidates. Two merge in any order.
 */
final class Census implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Long2LongOpenHashMap merits = new Long2LongOpenHashMap();
  private final Long2LongOpenHashMap wordCounts = new Long2LongOpenHashMap();
  private final Long2ObjectOpenHashMap<String> words = new Long2ObjectOpenHashMap<>();

  /**
   * What an occurrence says for keeping its candidate when not all can be kept. One between two
   * delimiters counts as four that lie inside a longer phrase.
   */
  static int merit(IndexedPassage passage, int occurrence) {
    return (passage.opens(passage.from(occurrence)) ? 2 : 1)
        * (passage.closes(passage.to(occurrence)) ? 2 : 1);
  }

  static int[] merits(IndexedPassage passage) {
    int[] merits = new int[passage.size()];
    for (int i = 0; i < merits.length; i++) {
      merits[i] = merit(passage, i);
    }
    return merits;
  }

  void add(IndexedPassage passage, CountSketch.@Nullable Filter filter, LongOpenHashSet wanted) {
    long[] fingerprints = passage.fingerprints();
    int[] gains = merits(passage);
    for (int i = 0; filter != null && i < gains.length; i++) {
      gains[i] *= filter.mayReach(fingerprints[i]) || wanted.contains(fingerprints[i]) ? 1 : 0;
    }
    for (int i = 0; i < gains.length; i++) {
      if (gains[i] > 0) {
        merits.addTo(fingerprints[i], gains[i]);
      }
    }
    Passage text = passage.words();
    for (int word = 0; word < text.wordCount(); word++) {
      long digest = Vocabulary.digest(text, word);
      if (wordCounts.addTo(digest, 1) == 0) {
        words.put(digest, Vocabulary.form(text, word));
      }
    }
  }

  void merge(Census other) {
    other
        .merits
        .long2LongEntrySet()
        .fastForEach(entry -> merits.addTo(entry.getLongKey(), entry.getLongValue()));
    other
        .wordCounts
        .long2LongEntrySet()
        .fastForEach(entry -> wordCounts.addTo(entry.getLongKey(), entry.getLongValue()));
    words.putAll(other.words);
  }

  /** The fingerprints of the candidates of at least this merit, and of the wanted ones, sorted. */
  long[] candidates(int leastMerit, LongOpenHashSet wanted) {
    LongArrayList kept = new LongArrayList();
    merits
        .long2LongEntrySet()
        .fastForEach(
            entry -> {
              if (entry.getLongValue() >= leastMerit || wanted.contains(entry.getLongKey())) {
                kept.add(entry.getLongKey());
              }
            });
    long[] sorted = kept.toLongArray();
    LongArrays.radixSort(sorted);
    return sorted;
  }

  Vocabulary vocabulary() {
    long[] digests = words.keySet().toLongArray();
    LongArrays.radixSort(digests);
    return new Vocabulary(
        digests,
        Arrays.stream(digests).mapToObj(words::get).toArray(String[]::new),
        Arrays.stream(digests).map(wordCounts::get).toArray());
  }
}
