package org.termhood.index;

import java.io.Serializable;
import java.util.BitSet;

/**
 * A count-min sketch of candidates' merit, which finds the commonest of more candidates than memory
 * holds. It never underestimates, and two sketches merge by adding.
 */
final class CountSketch implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int MAX_CELLS = 1 << 24;

  private final int[] cells;

  CountSketch(long occurrences) {
    cells = new int[(int) Math.min(MAX_CELLS, Long.highestOneBit(Math.max(1024, occurrences)) * 2)];
  }

  void add(IndexedPassage passage) {
    long[] fingerprints = passage.fingerprints();
    int[] merits = Census.merits(passage);
    for (int i = 0; i < merits.length; i++) {
      int cell = cell(fingerprints[i]);
      int partner = partner(cell, fingerprints[i]);
      cells[cell] = sum(cells[cell], merits[i]);
      cells[partner] = sum(cells[partner], merits[i]);
    }
  }

  void merge(CountSketch other) {
    for (int i = 0; i < cells.length; i++) {
      cells[i] = sum(cells[i], other.cells[i]);
    }
  }

  /**
   * A filter that passes every candidate of the least merit that about {@code limit} of them reach.
   */
  Filter admitting(int limit) {
    int[] histogram = new int[1 << 20];
    for (int cell : cells) {
      histogram[Math.min(cell, histogram.length - 1)]++;
    }
    int least = histogram.length - 1;
    long passing = histogram[least];
    while (least > 1 && passing + histogram[least - 1] <= 2L * limit) {
      passing += histogram[--least];
    }
    BitSet high = new BitSet(cells.length);
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] >= least) {
        high.set(i);
      }
    }
    return new Filter(high, cells.length, least);
  }

  private int cell(long fingerprint) {
    return (int) fingerprint & (cells.length - 1);
  }

  /** The second cell shares a cache line with the first. */
  private static int partner(int cell, long fingerprint) {
    return cell ^ (1 + (int) ((fingerprint >>> 40) % 15));
  }

  private static int sum(int a, int b) {
    return (int) Math.min(Integer.MAX_VALUE, (long) a + b);
  }

  /** The cells that reach the least merit. */
  record Filter(BitSet high, int size, int leastMerit) implements Serializable {
    boolean mayReach(long fingerprint) {
      int cell = (int) fingerprint & (size - 1);
      return high.get(cell) && high.get(partner(cell, fingerprint));
    }
  }
}
