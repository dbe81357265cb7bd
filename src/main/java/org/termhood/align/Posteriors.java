package org.termhood.align;

import java.util.Arrays;

/** For each word of one side, the probability that it translates each word of the other. */
final class Posteriors {
  private static final double DIAGONAL = 6;

  private final float[][] links;
  private final double logRatio;

  private Posteriors(float[][] links, double logRatio) {
    this.links = links;
    this.logRatio = logRatio;
  }

  /** IBM Model 2, with a fixed leaning towards the diagonal. */
  static Posteriors byPlace(Affinities affinities) {
    int size = affinities.targetSize();
    float[][] links = new float[affinities.sourceSize()][size];
    for (int i = 0; i < links.length; i++) {
      float[] ratios = affinities.row(i);
      double weights = 0;
      double total = 0;
      for (int j = 0; j < size; j++) {
        double weight = 1 / (1 + DIAGONAL * Math.abs((i + 0.5) / links.length - (j + 0.5) / size));
        weights += weight;
        links[i][j] = (float) (weight * ratios[j]);
        total += links[i][j];
      }
      total += weights * affinities.unlinked(i);
      for (int j = 0; j < size; j++) {
        links[i][j] = (float) (links[i][j] / total);
      }
    }
    return new Posteriors(links, 0);
  }

  /**
   * Forward-backward in the hidden Markov model of Vogel, Ney and Tillmann. A word without a
   * translation leaves the place where it was.
   */
  static Posteriors byNeighbours(Affinities affinities) {
    int size = affinities.targetSize();
    float[][] links = new float[affinities.sourceSize()][size];
    double[] scales = new double[links.length];
    Jumps jumps = new Jumps(size);
    double[] state = new double[size];
    double[] moved = new double[size];
    double logRatio = 0;
    state[0] = 1;
    for (int i = 0; i < links.length; i++) {
      float[] ratios = affinities.row(i);
      float unlinked = affinities.unlinked(i);
      jumps.forward(state, moved);
      double total = unlinked;
      for (int j = 0; j < size; j++) {
        moved[j] *= ratios[j];
        total += moved[j];
      }
      scales[i] = 1 / total;
      logRatio += Math.log(total);
      for (int j = 0; j < size; j++) {
        links[i][j] = (float) (moved[j] * scales[i]);
        state[j] = (moved[j] + state[j] * unlinked) * scales[i];
      }
    }
    Arrays.fill(state, 1);
    double[] emitted = new double[size];
    for (int i = links.length - 1; i >= 0; i--) {
      float[] ratios = affinities.row(i);
      float unlinked = affinities.unlinked(i);
      for (int j = 0; j < size; j++) {
        links[i][j] = (float) (links[i][j] * state[j]);
        emitted[j] = state[j] * ratios[j];
      }
      jumps.backward(emitted, moved);
      for (int j = 0; j < size; j++) {
        state[j] = (moved[j] + state[j] * unlinked) * scales[i];
      }
    }
    return new Posteriors(links, logRatio);
  }

  int size() {
    return links.length;
  }

  /** The probability that a word of this side translates a word of the other. */
  float link(int word, int other) {
    return links[word][other];
  }

  /** The log of how much likelier this side is, given the other, than alone. */
  double logRatio() {
    return logRatio;
  }
}
