package org.termhood.learned;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Gradient boosting of oblivious trees on the logistic loss, with Newton steps over binned inputs.
 */
final class ForestTrainer {
  private static final int BINS = 32;
  private static final int DRAWS = 2;
  private static final double ROW_SHARE = 0.5;
  private static final double INPUT_SHARE = 0.15;
  private static final double SMOOTHING = 30;

  private final List<Sample> samples;
  private final float[][] cuts;
  private final byte[][] bins;
  private final double[] logOdds;
  private final SplittableRandom random = new SplittableRandom(1);

  private ForestTrainer(List<Sample> samples) {
    this.samples = samples;
    int width = samples.get(0).inputs().length;
    cuts = new float[width][];
    bins = new byte[width][samples.size()];
    logOdds = new double[samples.size()];
    for (int input = 0; input < width; input++) {
      cuts[input] = quantiles(input);
      for (int row = 0; row < samples.size(); row++) {
        int found = Arrays.binarySearch(cuts[input], samples.get(row).inputs()[input] + 0f);
        bins[input][row] = (byte) (found >= 0 ? found : -found - 1);
      }
    }
  }

  static Forest train(List<Sample> samples, int trees, double rate) {
    return new ForestTrainer(samples).boost(trees, rate);
  }

  /** Half the cuts come from the terms alone, which are few and lie in the tails. */
  private float[] quantiles(int input) {
    TreeSet<Float> chosen = new TreeSet<>();
    for (boolean termsOnly : new boolean[] {false, true}) {
      int stride = 1 + samples.size() / (termsOnly ? 20_000 : 4_000);
      double[] values =
          IntStream.range(0, samples.size() / stride)
              .mapToObj(i -> samples.get(i * stride))
              .filter(sample -> sample.term() || !termsOnly)
              .mapToDouble(sample -> sample.inputs()[input] + 0f)
              .sorted()
              .toArray();
      for (int i = 1; i < BINS / 2 && values.length > 0; i++) {
        chosen.add((float) values[(int) ((long) values.length * i / (BINS / 2))]);
      }
      if (termsOnly && values.length > 0) {
        chosen.add((float) values[values.length * 49 / 50]);
      }
    }
    return new FloatArrayList(chosen).toFloatArray();
  }

  private Forest boost(int trees, double rate) {
    double terms = samples.stream().filter(Sample::term).mapToDouble(Sample::weight).sum();
    double others =
        samples.stream().filter(sample -> !sample.term()).mapToDouble(Sample::weight).sum();
    Forest forest = Forest.empty((float) Math.log((terms + 1) / (others + 1)), trees);
    Arrays.fill(logOdds, forest.base);
    float[] gradients = new float[samples.size()];
    float[] hessians = new float[samples.size()];
    for (int tree = 0; tree < trees; tree++) {
      for (int row = 0; row < gradients.length; row++) {
        double probability = Forest.probability(logOdds[row]);
        gradients[row] =
            (float) (samples.get(row).weight() * ((samples.get(row).term() ? 1 : 0) - probability));
        hessians[row] = (float) (samples.get(row).weight() * probability * (1 - probability));
      }
      int[] leaves = grow(forest, tree, gradients, hessians);
      double[] sums = new double[Forest.LEAVES];
      for (int row = 0; row < leaves.length; row++) {
        sums[leaves[row]] += gradients[row];
        forest.covers[tree * Forest.LEAVES + leaves[row]] += hessians[row];
      }
      for (int leaf = 0; leaf < Forest.LEAVES; leaf++) {
        forest.leaves[tree * Forest.LEAVES + leaf] =
            (float) (rate * sums[leaf] / (forest.covers[tree * Forest.LEAVES + leaf] + SMOOTHING));
      }
      for (int row = 0; row < leaves.length; row++) {
        logOdds[row] += forest.leaves[tree * Forest.LEAVES + leaves[row]];
      }
    }
    return forest;
  }

  /**
   * Chooses the tree's questions on a random part of the rows, and returns the leaf of every row.
   */
  private int[] grow(Forest forest, int tree, float[] gradients, float[] hessians) {
    int[] rows =
        IntStream.range(0, gradients.length)
            .filter(row -> random.nextDouble() < ROW_SHARE)
            .toArray();
    int[] leaves = new int[gradients.length];
    float[] slopes = new float[2 * rows.length];
    int[] cells = new int[rows.length];
    for (int i = 0; i < rows.length; i++) {
      slopes[2 * i] = gradients[rows[i]];
      slopes[2 * i + 1] = hessians[rows[i]];
    }
    for (int level = 0; level < Forest.DEPTH; level++) {
      Arrays.setAll(cells, i -> leaves[rows[i]] * BINS);
      Split best = new Split(0, 0, -1);
      for (int input = 0; input < bins.length; input++) {
        Split split =
            random.nextDouble() < INPUT_SHARE
                ? bestSplit(input, 1 << level, rows, cells, slopes)
                : best;
        best = split.gain() > best.gain() ? split : best;
      }
      forest.inputs[tree * Forest.DEPTH + level] = best.input();
      forest.thresholds[tree * Forest.DEPTH + level] = cuts[best.input()][best.bin()];
      byte[] chosen = bins[best.input()];
      for (int row = 0; row < leaves.length; row++) {
        leaves[row] = leaves[row] << 1 | (best.bin() - chosen[row]) >>> 31;
      }
    }
    return leaves;
  }

  private record Split(int input, int bin, double gain) {}

  private Split bestSplit(int input, int nodes, int[] rows, int[] cells, float[] slopes) {
    float[] histogram = new float[nodes * BINS * 2];
    byte[] column = bins[input];
    for (int i = 0; i < rows.length; i++) {
      int cell = (cells[i] + column[rows[i]]) * 2;
      histogram[cell] += slopes[2 * i];
      histogram[cell + 1] += slopes[2 * i + 1];
    }
    double[] gains = new double[cuts[input].length];
    for (int node = 0; node < nodes; node++) {
      int first = node * BINS * 2;
      int last = first + 2 * BINS - 2;
      for (int cell = first + 2; cell < last + 2; cell++) {
        histogram[cell] += histogram[cell - 2];
      }
      for (int bin = 0; bin < gains.length; bin++) {
        double gradient = histogram[first + 2 * bin];
        double hessian = histogram[first + 2 * bin + 1];
        gains[bin] +=
            gain(gradient, hessian)
                + gain(histogram[last] - gradient, histogram[last + 1] - hessian);
      }
    }
    // The best of a few random thresholds carries over to other domains better than the best of
    // all.
    int best = random.nextInt(gains.length);
    for (int draw = 1; draw < DRAWS; draw++) {
      int bin = random.nextInt(gains.length);
      best = gains[bin] > gains[best] ? bin : best;
    }
    return new Split(input, best, gains[best]);
  }

  private static double gain(double gradient, double hessian) {
    return gradient * gradient / (hessian + SMOOTHING);
  }
}
