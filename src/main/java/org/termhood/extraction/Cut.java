package org.termhood.extraction;

import java.util.Arrays;

/** Where a ranked list ends when the user does not say. */
public final class Cut {
  private Cut() {}

  /**
   * For scores that are probabilities, in falling order: the k that maximises the expected F1,
   * which is twice the sum of the first k, over k plus the sum of all.
   */
  public static int byExpectedF1(double[] confidences) {
    double expectedTerms = Arrays.stream(confidences).sum();
    double found = 0;
    double best = 0;
    int cut = 0;
    for (int k = 1; k <= confidences.length; k++) {
      found += confidences[k - 1];
      double f1 = 2 * found / (k + expectedTerms);
      if (f1 >= best) {
        best = f1;
        cut = k;
      }
    }
    return cut;
  }

  /**
   * For scores on no fixed scale: a fifth of the candidates, but at least 50 and at most the
   * paper's 5,000.
   */
  static int byShare(int candidates) {
    return Math.min(candidates, Math.max(50, Math.min(5000, candidates / 5)));
  }
}
