package org.termhood.align;

/** The formulas of Zhang and Wu's aligner. */
final class LogLikelihood {
  private LogLikelihood() {}

  /**
   * Dunning's ratio for two terms, or 0 if they meet no more often than chance would have it.
   *
   * @param both the sentence pairs that hold both terms
   * @param source those that hold the source term
   * @param target those that hold the target term
   * @param all the number of sentence pairs
   */
  static double ratio(long both, long source, long target, long all) {
    if ((double) both * all <= (double) source * target) {
      return 0;
    }
    double cells =
        xLogX(both)
            + xLogX(source - both)
            + xLogX(target - both)
            + xLogX(all - source - target + both);
    double margins = xLogX(source) + xLogX(all - source) + xLogX(target) + xLogX(all - target);
    return 2 * (cells - margins + xLogX(all));
  }

  /** score(c, e) = LogL(c, e) * T(c) * T(e) / max(T(e) / T(c), T(c) / T(e)). */
  static double weighted(double ratio, double sourceTermhood, double targetTermhood) {
    return ratio * sourceTermhood * targetTermhood / imbalance(sourceTermhood, targetTermhood);
  }

  /** How many times the larger termhood exceeds the smaller. */
  static double imbalance(double sourceTermhood, double targetTermhood) {
    return Math.max(targetTermhood / sourceTermhood, sourceTermhood / targetTermhood);
  }

  /** Maps a rank difference, which lies above -1 for a word of the corpus, into (0, 1]. */
  static double termhood(double rankDifference) {
    return (1 + rankDifference) / 2;
  }

  private static double xLogX(long x) {
    return x == 0 ? 0 : x * Math.log((double) x);
  }
}
