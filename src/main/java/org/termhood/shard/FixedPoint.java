package org.termhood.shard;

/** Real numbers as whole multiples of 2^-20, whose sum does not depend on the order of adding. */
public final class FixedPoint {
  private static final double UNIT = 1 << 20;

  private FixedPoint() {}

  /** The nearest fixed-point number. */
  public static long of(double value) {
    return Math.round(value * UNIT);
  }

  /** The value of a fixed-point number or sum. */
  public static double value(long fixed) {
    return fixed / UNIT;
  }
}
