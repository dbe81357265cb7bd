package org.termhood.output;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes a score with six significant digits, as a plain decimal that no locale changes. */
final class Scores {
  private static final MathContext SIX_DIGITS = new MathContext(6);

  private Scores() {}

  static String text(double score) {
    if (!Double.isFinite(score)) {
      throw new IllegalArgumentException("a score is " + score);
    }
    // A whole number is a count, and rounding would make it disagree with the frequency.
    if (score == (long) score) {
      return Long.toString((long) score);
    }
    return new BigDecimal(score, SIX_DIGITS).stripTrailingZeros().toPlainString();
  }
}
