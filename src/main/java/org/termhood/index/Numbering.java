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
    return find(digest, starts[bucket(digest)]);
  }

  /**
   * The position of each digest, or -1. The first two loops have no branch to hold up their reads.
   */
  int[] of(long[] many) {
    int[] numbers = new int[many.length];
    for (int i = 0; i < many.length; i++) {
      numbers[i] = starts[bucket(many[i])];
    }
    long[] firsts = new long[many.length];
    for (int i = 0; i < many.length && digests.length > 0; i++) {
      firsts[i] = digests[Math.min(numbers[i], digests.length - 1)];
    }
    for (int i = 0; i < many.length; i++) {
      numbers[i] = firsts[i] > many[i] ? -1 : find(many[i], numbers[i]);
    }
    return numbers;
  }

  private int find(long digest, int from) {
    int at = from;
    while (at < digests.length && digests[at] < digest) {
      at++;
    }
    return at < digests.length && digests[at] == digest ? at : -1;
  }

  private int bucket(long digest) {
    return (int) ((digest ^ Long.MIN_VALUE) >>> shift);
  }
}
