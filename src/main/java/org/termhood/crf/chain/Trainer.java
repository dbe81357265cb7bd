package org.termhood.crf.chain;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.termhood.text.Span;

/**
 * Maximises the conditional likelihood by AdaGrad (Duchi, Hazan and Singer, 2011), one sequence at
 * a time. In place of a penalty on the weights it drops features at random, so that weak and
 * general ones learn beside those that merely remember the training data, and it averages the
 * weights of the later epochs. The same sequences and seed give the same weights on any machine.
 */
public final class Trainer {
  /** Damps the first steps of a feature, which for a rare one are all its steps. */
  private static final float FIRST_SQUARES = 0.1f;

  private static final float GROUP_DROPOUT = 0.25f;
  private static final float NEGLIGIBLE_GRADIENT = 1e-4f;
  private static final float NEGLIGIBLE_WEIGHT = 0.02f;

  /** The features are rows of the weight table, position by position; -1 stands for none. */
  @SuppressWarnings("ArrayRecordComponent") // Private, and never compared.
  private record Sequence(int[] features, int columns, int[] groupStarts, byte[] gold) {}

  private final Labels labels;
  private final Pace pace;
  private final int size;

  /** A row of the table has a weight for each label, then its sum of squared gradients. */
  private final int stride;

  private final Long2IntOpenHashMap rows = new Long2IntOpenHashMap();
  private final LongArrayList keys = new LongArrayList();
  private final List<Sequence> sequences = new ArrayList<>();

  public Trainer(Labels labels, Pace pace) {
    this.pace = pace;
    this.labels = labels;
    size = labels.size;
    stride = size + 1;
    rows.defaultReturnValue(-1);
  }

  /** Adds a sequence with its marked spans, which must not overlap. */
  public void add(Observations observations, List<Span> spans) {
    int columns = observations.columns().size();
    int[] features = new int[observations.length() * columns];
    for (int column = 0; column < columns; column++) {
      long[] values = observations.columns().get(column);
      for (int at = 0; at < values.length; at++) {
        features[at * columns + column] = values[at] == Observations.NONE ? -1 : row(values[at]);
      }
    }
    byte[] gold = labels.encode(spans, observations.length());
    sequences.add(new Sequence(features, columns, observations.groupStarts(), gold));
  }

  private int row(long key) {
    int row = rows.putIfAbsent(key, keys.size() * stride);
    if (row >= 0) {
      return row;
    }
    keys.add(key);
    return (keys.size() - 1) * stride;
  }

  /** Trains on what was added, and reports the end of each epoch. */
  public Weights train(int epochs, long seed, Runnable epochDone) {
    Descent descent = new Descent(seed);
    List<Sequence> order = new ArrayList<>(sequences);
    Random shuffling = new Random(seed);
    float[] table = new float[descent.table.length];
    float[] transitions = new float[size * size];
    int averaged = epochs - epochs / 3;
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(order, shuffling);
      order.forEach(descent::learn);
      if (epoch >= epochs - averaged) {
        addShare(descent.table, 1f / averaged, table);
        addShare(descent.transitions, 1f / averaged, transitions);
      }
      epochDone.run();
    }
    return pruned(table, transitions);
  }

  private static void addShare(float[] values, float share, float[] sums) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += share * values[i];
    }
  }

  private Weights pruned(float[] table, float[] transitions) {
    LongArrayList kept = new LongArrayList();
    FloatArrayList emissions = new FloatArrayList();
    for (int i = 0; i < keys.size(); i++) {
      float largest = 0;
      for (int label = 0; label < size; label++) {
        largest = Math.max(largest, Math.abs(table[i * stride + label]));
      }
      if (largest >= NEGLIGIBLE_WEIGHT) {
        kept.add(keys.getLong(i));
        emissions.addElements(emissions.size(), table, i * stride, size);
      }
    }
    return new Weights(labels, transitions, kept.toLongArray(), emissions.toFloatArray());
  }

  /** The weights while they are being learned. */
  private final class Descent {
    final float[] table = new float[keys.size() * stride];
    final float[] transitions = new float[size * size];
    private final float[] transitionSquares = new float[size * size];
    private long random;

    Descent(long seed) {
      random = seed;
    }

    void learn(Sequence sequence) {
      int length = sequence.gold.length;
      int[] active = new int[sequence.features.length];
      int[] starts = sample(sequence, active);
      float[] scores = new float[length * size];
      for (int at = 0; at < length; at++) {
        score(active, starts[at], starts[at + 1], scores, at * size);
      }
      Lattice lattice = new Lattice(labels, scores, transitions);
      float[] gradient = new float[size];
      for (int at = 0; at < length; at++) {
        float squares = 0;
        for (int label = 0; label < size; label++) {
          gradient[label] =
              (float) (lattice.marginal(at, label) - (sequence.gold[at] == label ? 1 : 0));
          squares += gradient[label] * gradient[label];
        }
        for (int k = starts[at]; squares > NEGLIGIBLE_GRADIENT && k < starts[at + 1]; k++) {
          update(active[k], gradient, squares);
        }
      }
      updateTransitions(lattice.expectedTransitions(), sequence.gold);
    }

    /** Collects the features that survive dropout, and returns where each position's begin. */
    private int[] sample(Sequence sequence, int[] active) {
      int[] dropped = new int[sequence.columns];
      for (int start : sequence.groupStarts) {
        Arrays.fill(dropped, start, dropped.length, next() < GROUP_DROPOUT * 65536 ? -1 : 0);
      }
      int[] starts = new int[sequence.gold.length + 1];
      int dropout = (int) (pace.dropout() * 65536);
      int count = 0;
      for (int at = 0; at < sequence.gold.length; at++) {
        for (int column = 0; column < sequence.columns; column++) {
          int row = sequence.features[at * sequence.columns + column];
          active[count] = row;
          // It is kept if none of the three is negative. A branch would often be mispredicted.
          count += 1 - ((row | dropped[column] | (next() - dropout)) >>> 31);
        }
        starts[at + 1] = count;
      }
      return starts;
    }

    /** Sixteen random bits, by Knuth's linear congruential generator. */
    private int next() {
      random = random * 6364136223846793005L + 1442695040888963407L;
      return (int) (random >>> 48);
    }

    private void score(int[] active, int from, int to, float[] scores, int offset) {
      for (int label = 0; label < size; label++) {
        float sum = 0;
        for (int k = from; k < to; k++) {
          sum += table[active[k] + label];
        }
        scores[offset + label] = sum / (1 - pace.dropout());
      }
    }

    private void update(int row, float[] gradient, float squares) {
      table[row + size] += squares;
      float rate = rate(table[row + size]);
      for (int label = 0; label < size; label++) {
        table[row + label] -= rate * gradient[label];
      }
    }

    private void updateTransitions(double[] gradient, byte[] gold) {
      int before = Labels.OUTSIDE;
      for (byte label : gold) {
        gradient[before * size + label]--;
        before = label;
      }
      gradient[before * size + Labels.OUTSIDE]--;
      for (int k = 0; k < gradient.length; k++) {
        transitionSquares[k] += (float) (gradient[k] * gradient[k]);
        transitions[k] -= (float) (rate(transitionSquares[k]) * gradient[k]);
      }
    }

    private float rate(float squares) {
      return pace.rate() / (float) Math.sqrt(FIRST_SQUARES + squares);
    }
  }
}
