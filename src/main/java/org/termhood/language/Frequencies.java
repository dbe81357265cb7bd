package org.termhood.language;

import java.io.Serializable;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.termhood.text.Folding;

/** How often each word occurs in one corpus. Words are looked up {@link Folding folded}. */
public final class Frequencies implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The count of a folded word, or 0. */
  interface Counts extends Serializable {
    long of(String word);
  }

  private final Counts counts;
  private final long[] sorted;
  private final long total;

  Frequencies(Counts counts, long[] allCounts) {
    this.counts = counts;
    sorted = allCounts.clone();
    Arrays.sort(sorted);
    total = Arrays.stream(sorted).sum();
  }

  /** Frequencies from positive counts. Words that fold to the same form are added up. */
  public static Frequencies of(Map<String, ? extends Number> counts) {
    HashMap<String, Long> folded = new HashMap<>(2 * counts.size());
    counts.forEach((word, count) -> folded.merge(Folding.fold(word), count.longValue(), Long::sum));
    return new Frequencies(
        word -> folded.getOrDefault(word, 0L),
        folded.values().stream().mapToLong(Long::longValue).toArray());
  }

  /** The number of occurrences of the word. */
  public long count(String word) {
    return counts.of(Folding.fold(word));
  }

  /** The number of occurrences of all words. */
  public long total() {
    return total;
  }

  /** The word's share of all occurrences. */
  public double relativeFrequency(String word) {
    return total == 0 ? 0 : (double) count(word) / total;
  }

  /** The {@link #rankOfCount rank} of the word. */
  public double rank(String word) {
    return rankOfCount(count(word));
  }

  /**
   * The share of the vocabulary that occurs at most this often: 1 for the most frequent word, 0 for
   * an absent one, and the same for equal counts.
   */
  public double rankOfCount(long count) {
    int low = 0;
    int high = sorted.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] <= count) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == 0 ? 0 : (double) low / sorted.length;
  }
}
