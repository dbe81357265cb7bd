package org.termhood.index;

import java.io.Serializable;

/**
 * Gives each of a sorted set of 64-bit digests its position. Digests are uniform, so this is one
 * probe.
 */
final class Numbering implements Serializable {
  private static final long serialVersionUID = 1L;

  private final long[] digests;

  /** The first position of each bucket of high bits, and then the size. */
  private final int[] starts;

  private final int shift;

  Numbering(long[] sorted) {
    digests = sorted;
    int bits = 32 - Integer.numberOfLeadingZeros(Math.max(1, sorted.length / 2));
    shift = 64 - bits;
    starts = new int[(1 << bits) + 1];
    for (long digest : sorted) {
      starts[bucket(digest) + 1]++;
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
  }

  int size() {
    return digests.length;
  }

  long digest(int number) {
    return digests[number];
  }

  /** The position of a digest, or -1. */
  int of(long digest) {
    int bucket = bucket(digest);
    for (int i = starts[bucket]; i < starts[bucket + 1]; i++) {
      if (digests[i] == digest) {
        return i;
      }
    }
    return -1;
  }

  private int bucket(long digest) {
    return (int) ((digest ^ Long.MIN_VALUE) >>> shift);
  }
}
