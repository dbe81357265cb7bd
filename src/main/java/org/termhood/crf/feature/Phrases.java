package org.termhood.crf.feature;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import org.termhood.crf.chain.Observations;

/**
 * How freely the recurring runs of units in a corpus stand: a term has many different neighbours on
 * both sides, and a fragment of one has few. This is known as accessor variety.
 */
final class Phrases {
  /** Runs up to this length have features of their own; longer ones count through their score. */
  private static final int SHORT = 4;

  /** How often a run occurs, and with how many different units to its left and right. */
  record Run(int count, int left, int right) {
    /** A run that occurs at most once. */
    static final Run RARE = new Run(0, 0, 0);
  }

  private final int longest;
  private final Long2IntOpenHashMap counts = new Long2IntOpenHashMap();
  private final Long2IntOpenHashMap leftVariety = new Long2IntOpenHashMap();
  private final Long2IntOpenHashMap rightVariety = new Long2IntOpenHashMap();

  /** Counts one length after the other, and only runs whose parts recur, which saves memory. */
  Phrases(List<long[]> sentences, int longest) {
    this.longest = longest;
    List<long[]> runs = sentences.stream().map(units -> new long[units.length + 1]).toList();
    for (int length = 1; length <= longest + 1; length++) {
      Long2IntOpenHashMap level = new Long2IntOpenHashMap();
      for (int s = 0; s < sentences.size(); s++) {
        lengthen(sentences.get(s), runs.get(s), length, level);
      }
      level.values().removeIf((int count) -> count == 1);
      if (length <= longest) {
        counts.putAll(level);
      }
    }
  }

  /** Turns the key of the run at each position into that of the run one unit longer. */
  private void lengthen(long[] units, long[] runs, int length, Long2IntOpenHashMap level) {
    for (int at = 0; at + length <= units.length; at++) {
      long prefix = runs[at];
      long suffix = runs[at + 1];
      runs[at] = Observations.key(prefix, units[at + length - 1]);
      boolean prefixRecurs = counts.containsKey(prefix);
      boolean suffixRecurs = counts.containsKey(suffix);
      boolean first =
          (length == 1 || prefixRecurs || suffixRecurs) && level.addTo(runs[at], 1) == 0;
      if (first && prefixRecurs) {
        rightVariety.addTo(prefix, 1);
      }
      if (first && suffixRecurs) {
        leftVariety.addTo(suffix, 1);
      }
    }
  }

  Run run(long key) {
    int count = counts.get(key);
    return count == 0 ? Run.RARE : new Run(count, leftVariety.get(key), rightVariety.get(key));
  }

  /** Adds the variety of the runs that begin and end at each unit, and the best score around it. */
  void observe(long[] units, Observations observations) {
    int size = units.length;
    long[] runs = new long[size];
    boolean[] rare = new boolean[size];
    Maxima scores = new Maxima(size);
    for (int length = 1; length <= longest; length++) {
      long[] beginning = new long[size];
      long[] ending = new long[size];
      for (int at = 0; at + length <= size; at++) {
        runs[at] = Observations.key(runs[at], units[at + length - 1]);
        // Most runs are rare, and what begins with a rare run needs no look-up.
        Run run = rare[at] ? Run.RARE : run(runs[at]);
        rare[at] = run.count() == 0;
        beginning[at] = variety(run.left(), run.count());
        ending[at + length - 1] = variety(run.right(), run.count());
        scores.add(at, at + length, score(length, Math.min(run.left(), run.right())));
      }
      if (length <= SHORT) {
        observations.each("left variety " + length, beginning, 0, 1);
        observations.each("right variety " + length, ending, -1, 0);
      }
    }
    long[] beginning = new long[size];
    long[] ending = new long[size];
    for (int at = 0; at < size; at++) {
      beginning[at] = 1 + 16 * scores.beginning[at] + (at == 0 ? 0 : scores.across[at - 1]);
      ending[at] = 1 + 16 * scores.ending[at] + scores.across[at];
    }
    observations.each("best run beginning", beginning, 0, 1);
    observations.each("best run ending", ending, -1, 0);
  }

  /** Like the C-value, it favours long runs and ignores occurrences inside one longer run. */
  private static int score(int length, int variety) {
    return length < 2 || variety < 2 ? 0 : Bins.magnitude((variety - 1L) * length * length, 9);
  }

  /** How often a run occurs, with the share of its occurrences that bring a new neighbour. */
  private static long variety(int neighbours, int count) {
    return count == 0 ? 1 : 8L * Bins.magnitude(count - 1, 4) + 4L * neighbours / count;
  }
}
