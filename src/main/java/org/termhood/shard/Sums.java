package org.termhood.shard;

/** Merges totals that are arrays of whole numbers. */
public final class Sums {
  private Sums() {}

  /** Adds each element of one array to the same element of the total. */
  public static void add(long[] total, long[] more) {
    for (int i = 0; i < total.length; i++) {
      total[i] += more[i];
    }
  }
}
