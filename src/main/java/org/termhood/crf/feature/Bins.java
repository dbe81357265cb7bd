package org.termhood.crf.feature;

import java.util.Arrays;

/** Turns numbers into a few classes, each with a weight of its own. */
final class Bins {
  private static final int QUANTILES = 10;

  private final double[] edges = new double[QUANTILES - 1];

  /** Bins that each hold a tenth of these values. Equal values share a bin. */
  Bins(double[] values) {
    double[] sorted = values.clone();
    Arrays.sort(sorted);
    for (int i = 0; i < edges.length && sorted.length > 0; i++) {
      edges[i] = sorted[(int) ((i + 1L) * sorted.length / QUANTILES)];
    }
  }

  /** The bin of a value, from 1. */
  int of(double value) {
    int bin = 1;
    for (double edge : edges) {
      bin += value > edge ? 1 : 0;
    }
    return bin;
  }

  /** The number of binary digits of a count, but no more than the cap. */
  static int magnitude(long count, int cap) {
    return Math.min(cap, Long.SIZE - Long.numberOfLeadingZeros(count));
  }
}
