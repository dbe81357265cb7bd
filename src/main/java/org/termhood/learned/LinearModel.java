package org.termhood.learned;

import java.io.Serializable;
import java.util.List;

/** Logistic regression on a candidate's inputs, with large values squashed and all standardised. */
final class LinearModel implements Serializable {
  private static final long serialVersionUID = 1L;

  /**
   * For each input: what is taken off, what the rest is multiplied by, and its weight. The last
   * weight is the bias.
   */
  private final float[] means = new float[Inputs.MAX];

  private final float[] scales = new float[Inputs.MAX];
  private final float[] weights = new float[Inputs.MAX];
  private final float[] squares = new float[Inputs.MAX];

  /** A model without weights, on the scale of these samples. */
  static LinearModel scaledTo(List<Sample> samples) {
    LinearModel model = new LinearModel();
    double total = 1e-9;
    double[] sums = new double[Inputs.MAX];
    double[] squaredSums = new double[Inputs.MAX];
    for (Sample sample : samples) {
      total += sample.weight();
      for (int i = 0; i < sample.inputs().length; i++) {
        double value = squash(sample.inputs()[i]);
        sums[i] += sample.weight() * value;
        squaredSums[i] += sample.weight() * value * value;
      }
    }
    for (int i = 0; i < Inputs.MAX; i++) {
      model.means[i] = (float) (sums[i] / total);
      model.scales[i] =
          (float)
              (1
                  / Math.sqrt(
                      Math.max(0, squaredSums[i] / total - Math.pow(sums[i] / total, 2)) + 1e-3));
    }
    return model;
  }

  /**
   * Between -1 and 1 the value itself; beyond, about its logarithm to base 2, read from the bits of
   * the float.
   */
  private static float squash(float value) {
    float size = Math.abs(value);
    return size <= 1
        ? value
        : Math.copySign(
            1 + (Float.floatToRawIntBits(size) - Float.floatToRawIntBits(1)) / (float) (1 << 23),
            value);
  }

  /** The first inputs on the model's scale. */
  float[] standard(float[] inputs, int size) {
    float[] standard = new float[size];
    for (int i = 0; i < size; i++) {
      standard[i] = Math.max(-3, Math.min(3, (squash(inputs[i]) - means[i]) * scales[i]));
    }
    return standard;
  }

  double logOdds(float[] standard) {
    double sum = weights[Inputs.MAX - 1];
    for (int i = 0; i < standard.length; i++) {
      sum += weights[i] * standard[i];
    }
    return sum;
  }

  /** One step of AdaGrad, where the error is the gradient with respect to the log odds. */
  void step(float[] standard, double error, double rate) {
    for (int i = 0; i < standard.length; i++) {
      adaGrad(weights, squares, i, error * standard[i], rate);
    }
    adaGrad(weights, squares, Inputs.MAX - 1, error, 10 * rate);
  }

  /** Moves one weight, the less the larger its gradients have been. */
  static void adaGrad(float[] weights, float[] squares, int i, double gradient, double rate) {
    squares[i] += (float) (gradient * gradient);
    weights[i] += (float) (rate * gradient / Math.sqrt(1 + squares[i]));
  }
}
