package org.termhood.crf.chain;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The features of one sequence, as columns that hold a key for each position. Stored models hold
 * these keys, so the way they are computed must never change.
 */
public final class Observations {
  /** In a column of values or of keys: this position has no such feature. */
  public static final long NONE = 0;

  private static final long PADDING = -1;

  private final int length;
  private final List<long[]> columns = new ArrayList<>();
  private final IntArrayList groupStarts = new IntArrayList();

  public Observations(int length) {
    this.length = length;
  }

  /** Adds one feature for each offset: the value that far from the position. */
  public void each(String name, long[] values, int... offsets) {
    for (int offset : offsets) {
      joint(name, values, offset);
    }
  }

  /** Adds one feature that is the combination of the values at all these offsets. */
  public void joint(String name, long[] values, int... offsets) {
    long template = key(name);
    for (int offset : offsets) {
      template = key(template, offset);
    }
    long[] column = new long[length];
    for (int i = 0; i < length; i++) {
      long key = template;
      for (int k = 0; k < offsets.length && key != NONE; k++) {
        int at = i + offsets[k];
        long value = at < 0 || at >= length ? PADDING : values[at];
        key = value == NONE ? NONE : key(key, value);
      }
      column[i] = key;
    }
    columns.add(column);
  }

  /** Adds a feature that is the same at every position. */
  public void constant(String name, long value) {
    long[] column = new long[length];
    Arrays.fill(column, key(key(name), value));
    columns.add(column);
  }

  /**
   * The features added from now on, up to the next group, may all be missing or useless together.
   * Training sometimes leaves the group out, so that the others learn to do without it.
   */
  public void beginOptionalGroup() {
    groupStarts.add(columns.size());
  }

  /** The key of a text. */
  public static long key(String text) {
    long key = 1;
    for (int i = 0; i < text.length(); i++) {
      key = key(key, text.charAt(i));
    }
    return key;
  }

  /** The key of an ordered pair. */
  public static long key(long first, long second) {
    long mixed = (first + 0x632BE59BD9B4E019L) * 0x9E3779B97F4A7C15L + second;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }

  int length() {
    return length;
  }

  List<long[]> columns() {
    return columns;
  }

  /** The first column of each optional group. */
  int[] groupStarts() {
    return groupStarts.toIntArray();
  }
}
