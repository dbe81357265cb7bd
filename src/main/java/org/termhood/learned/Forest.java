package org.termhood.learned;

import java.io.Serializable;

/**
 * Boosted oblivious trees: all nodes on one level of a tree ask the same question, so a leaf is
 * found without a branch, and the trees are too stiff to learn one domain by heart.
 */
final class Forest implements Serializable {
  private static final long serialVersionUID = 1L;

  static final int DEPTH = 6;
  static final int LEAVES = 1 << DEPTH;

  /** The log odds before any tree. */
  final float base;

  /** For each tree and level, which input is compared with which threshold. */
  final int[] inputs;

  final float[] thresholds;

  /**
   * For each tree and leaf, what it adds to the log odds, and how much training weight reached it.
   */
  final float[] leaves;

  final float[] covers;

  private Forest(float base, int[] inputs, float[] thresholds, float[] leaves, float[] covers) {
    this.base = base;
    this.inputs = inputs;
    this.thresholds = thresholds;
    this.leaves = leaves;
    this.covers = covers;
  }

  /** A forest of this many trees, to be filled in. */
  static Forest empty(float base, int trees) {
    return new Forest(
        base,
        new int[trees * DEPTH],
        new float[trees * DEPTH],
        new float[trees * LEAVES],
        new float[trees * LEAVES]);
  }

  static double probability(double logOdds) {
    return 1 / (1 + Math.exp(-logOdds));
  }

  int trees() {
    return inputs.length / DEPTH;
  }

  double logOdds(float[] values) {
    double sum = base;
    for (int tree = 0; tree < trees(); tree++) {
      sum += leaves[tree * LEAVES + leaf(tree, values)];
    }
    return sum;
  }

  private int leaf(int tree, float[] values) {
    int leaf = 0;
    for (int at = tree * DEPTH; at < (tree + 1) * DEPTH; at++) {
      // The sign bit says whether the value is above the threshold.
      leaf = leaf << 1 | Float.floatToRawIntBits(thresholds[at] - values[inputs[at]]) >>> 31;
    }
    return leaf;
  }

  /**
   * The mean of the leaves below each node, for {@link #effects}. The nodes of a tree are in heap
   * order.
   */
  float[] nodeMeans() {
    float[] means = new float[2 * leaves.length];
    double[] weights = new double[2 * LEAVES];
    for (int tree = 0; tree < trees(); tree++) {
      int root = 2 * tree * LEAVES;
      for (int node = 2 * LEAVES - 1; node > 0; node--) {
        weights[node] =
            node >= LEAVES
                ? covers[tree * LEAVES + node - LEAVES] + 1e-6
                : weights[2 * node] + weights[2 * node + 1];
        means[root + node] =
            node >= LEAVES
                ? leaves[tree * LEAVES + node - LEAVES]
                : (float)
                    ((weights[2 * node] * means[root + 2 * node]
                            + weights[2 * node + 1] * means[root + 2 * node + 1])
                        / weights[node]);
      }
    }
    return means;
  }

  /**
   * How far each input moved the log odds: each step down a tree is credited to the input that
   * chose it.
   */
  double[] effects(float[] values, float[] nodeMeans) {
    double[] effects = new double[values.length];
    for (int tree = 0; tree < trees(); tree++) {
      int node = LEAVES + leaf(tree, values);
      for (int level = DEPTH - 1; level >= 0; level--, node /= 2) {
        effects[inputs[tree * DEPTH + level]] +=
            nodeMeans[2 * tree * LEAVES + node] - nodeMeans[2 * tree * LEAVES + node / 2];
      }
    }
    return effects;
  }
}
