package org.termhood.align;

import java.util.Arrays;

/**
 * Where the translation of a word lies, given where that of the word before it lay: in the same
 * place, in the next, nearby, or anywhere. The chance of a jump falls geometrically with its
 * length, so a step of the hidden Markov model takes linear time and not quadratic.
 */
final class Jumps {
  private static final double STAY = 0.15;
  private static final double NEXT = 0.25;
  private static final double FORWARD = 0.10;
  private static final double BACKWARD = 0.04;
  private static final double DECAY = 0.75;
  private static final double ANYWHERE = 0.05;

  /** For each place, one over the weight of all jumps that stay inside the segment. */
  private final double[] scale;

  private final double[] scaled;

  Jumps(int size) {
    scale = new double[size];
    scaled = new double[size];
    Arrays.fill(scaled, 1);
    spread(scaled, scale, false);
    Arrays.setAll(scale, i -> 1 / scale[i]);
  }

  /** after[k] = the sum over i of before[i] * p(k | i). */
  void forward(double[] before, double[] after) {
    for (int i = 0; i < scale.length; i++) {
      scaled[i] = before[i] * scale[i];
    }
    spread(scaled, after, true);
  }

  /** before[i] = the sum over k of p(k | i) * after[k]. */
  void backward(double[] after, double[] before) {
    spread(after, before, false);
    for (int i = 0; i < scale.length; i++) {
      before[i] *= scale[i];
    }
  }

  private static void spread(double[] from, double[] to, boolean ahead) {
    int size = from.length;
    int step = ahead ? 1 : -1;
    int first = ahead ? 0 : size - 1;
    double total = 0;
    double near = 0;
    double previous = 0;
    for (int n = 0, i = first; n < size; n++, i += step) {
      to[i] = STAY * from[i] + NEXT * previous + FORWARD * near;
      previous = from[i];
      near = near * DECAY + previous;
      total += previous;
    }
    near = 0;
    double anywhere = ANYWHERE * total / size;
    for (int n = 0, i = size - 1 - first; n < size; n++, i -= step) {
      to[i] += BACKWARD * near + anywhere;
      near = near * DECAY + from[i];
    }
  }
}
