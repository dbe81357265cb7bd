package org.termhood.learned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.termhood.index.IndexedPassage;
import org.termhood.index.InternedPassage;

/**
 * Trains the span model by AdaGrad, taking the longest gold term at each place as the right choice.
 */
final class SpanTrainer {
  private static final int EPOCHS = 3;
  private static final double RATE = 0.1;

  /**
   * Features that name a word are often hidden, so that those which carry over to other domains get
   * weight.
   */
  private static final double DROPOUT = 0.5;

  private final SpanModel model = new SpanModel(new float[SpanModel.ROWS * SpanModel.ROLES]);
  private final float[] squares = new float[model.weights.length];
  private final SplittableRandom random = new SplittableRandom(1);

  /** A passage with what is needed to learn from it. */
  record Lesson(InternedPassage passage, WordProfiles profiles, BitSet gold, double weight) {}

  private SpanTrainer() {}

  static SpanModel train(List<Lesson> lessons) {
    SpanTrainer trainer = new SpanTrainer();
    List<Lesson> order = new ArrayList<>(lessons);
    float[] mean = new float[trainer.model.weights.length];
    int snapshots = 0;
    Random shuffle = new Random(1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(order, shuffle);
      for (int i = 0; i < order.size(); i++) {
        trainer.learn(order.get(i));
        // The mean of the weights along the way depends far less on the last lessons than the final
        // weights do.
        if (epoch > 0 && (order.size() - 1 - i) % (1 + order.size() / 16) == 0) {
          snapshots++;
          for (int w = 0; w < mean.length; w++) {
            mean[w] += (trainer.model.weights[w] - mean[w]) / snapshots;
          }
        }
      }
    }
    return new SpanModel(mean);
  }

  private void learn(Lesson lesson) {
    Lattice lattice = new Lattice(lesson.passage(), model);
    while (lattice.next()) {
      List<int[]> wordRows = new ArrayList<>();
      lattice.score(
          (word, places, at) -> {
            int[] rows = lesson.profiles().features(word);
            int[] kept =
                Arrays.copyOfRange(
                    rows,
                    random.nextDouble() < DROPOUT
                        ? (random.nextBoolean() ? 1 : WordProfiles.LEXICAL)
                        : 0,
                    rows.length);
            Arrays.stream(kept).forEach(row -> model.addRow(row, places, at));
            wordRows.add(kept);
          });
      lattice.compete();
      float[] errors = errors(lesson, lattice);
      int[] rows = new int[SpanModel.POSITION_FEATURES];
      for (int word = lattice.firstWord() - Lattice.PAD;
          word < lattice.endWord() + Lattice.PAD;
          word++) {
        if (word < lattice.firstWord() || word >= lattice.endWord()) {
          step(new int[] {SpanModel.EDGE}, errors, lattice.place(word));
        } else {
          SpanModel.positionFeatures(lesson.passage().occurrences(), word, rows);
          step(rows, errors, lattice.place(word));
          step(wordRows.get(word - lattice.firstWord()), errors, lattice.place(word));
        }
      }
    }
  }

  /**
   * The gradient for each role of each place. The weights of whole spans are stepped on the way.
   */
  private float[] errors(Lesson lesson, Lattice lattice) {
    IndexedPassage occurrences = lesson.passage().occurrences();
    float[] errors = new float[lattice.place(lattice.endWord() + Lattice.PAD)];
    int[] indexes = new int[SpanModel.SPAN_FEATURES];
    int free = 0;
    for (int i = lattice.first(); i < lattice.end(); i++) {
      int from = occurrences.from(i);
      int to = occurrences.to(i);
      boolean chosen = from >= free && lesson.gold().get(lesson.passage().candidate(i));
      free = chosen ? to : free;
      float error = (float) (lesson.weight() * ((chosen ? 1 : 0) - lattice.marginal(i)));
      errors[lattice.place(from - 2) + SpanModel.SECOND_BEFORE] += error;
      errors[lattice.place(from - 1) + SpanModel.BEFORE] += error;
      errors[lattice.place(from) + SpanModel.FIRST] += error;
      errors[lattice.place(to - 1) + SpanModel.LAST] += error;
      errors[lattice.place(to) + SpanModel.AFTER] += error;
      errors[lattice.place(to + 1) + SpanModel.SECOND_AFTER] += error;
      errors[lattice.place(from) + SpanModel.ALONE] += to - from == 1 ? error : 0;
      for (int word = from; word < to; word++) {
        errors[lattice.place(word) + SpanModel.INSIDE] += error;
      }
      SpanModel.spanFeatures(occurrences, from, to, indexes);
      for (int index : indexes) {
        step(index, error);
      }
    }
    return errors;
  }

  private void step(int[] rows, float[] errors, int at) {
    for (int role = 0; role < SpanModel.ROLES; role++) {
      for (int i = 0; i < rows.length && Math.abs(errors[at + role]) > 1e-3; i++) {
        step(rows[i] + role, errors[at + role]);
      }
    }
  }

  private void step(int index, float error) {
    LinearModel.adaGrad(model.weights, squares, index, error, RATE);
  }
}
