package org.termhood.crf.chain;

import java.util.ArrayList;
import java.util.List;
import org.termhood.text.Span;

/**
 * The probabilities of all labellings of one sequence, by the forward-backward algorithm. Each step
 * is rescaled (Rabiner, 1989), which keeps logarithms out of the inner loops.
 */
final class Lattice {
  /** Keeps a label that the features all but exclude from making every path impossible. */
  private static final double LOWEST_SCORE = -60;

  private final Labels labels;
  private final int size;
  private final int length;
  private final double[] transitions;

  /** exp(score), divided by the scale of its position. */
  private final double[] potentials;

  private final double[] forward;
  private final double[] backward;

  /**
   * Runs both passes.
   *
   * @param scores the score of each label at each position, position by position
   * @param transitionWeights the score of each pair of labels, row by row
   */
  Lattice(Labels labels, float[] scores, float[] transitionWeights) {
    this.labels = labels;
    size = labels.size;
    length = scores.length / size;
    transitions = new double[size * size];
    for (int k = 0; k < transitions.length; k++) {
      transitions[k] = labels.allows(k / size, k % size) ? StrictMath.exp(transitionWeights[k]) : 0;
    }
    potentials = new double[scores.length];
    forward = new double[scores.length];
    backward = new double[scores.length];
    for (int at = 0; at < length; at++) {
      stepForward(at, scores);
    }
    if (length > 0) {
      runBackward();
    }
  }

  private void stepForward(int at, float[] scores) {
    int row = at * size;
    float best = scores[row];
    for (int label = 1; label < size; label++) {
      best = Math.max(best, scores[row + label]);
    }
    double scale = 0;
    for (int to = 0; to < size; to++) {
      double arriving = 0;
      for (int from = 0; from < size; from++) {
        arriving += before(at, from) * transitions[from * size + to];
      }
      potentials[row + to] = StrictMath.exp(Math.max(LOWEST_SCORE, scores[row + to] - best));
      forward[row + to] = arriving * potentials[row + to];
      scale += forward[row + to];
    }
    for (int label = 0; label < size; label++) {
      forward[row + label] /= scale;
      potentials[row + label] /= scale;
    }
  }

  private void runBackward() {
    int last = (length - 1) * size;
    double total = 0;
    for (int label = 0; label < size; label++) {
      total += forward[last + label] * transitions[label * size + Labels.OUTSIDE];
    }
    for (int label = 0; label < size; label++) {
      backward[last + label] = transitions[label * size + Labels.OUTSIDE] / total;
    }
    for (int at = length - 2; at >= 0; at--) {
      for (int from = 0; from < size; from++) {
        double leaving = 0;
        for (int to = 0; to < size; to++) {
          leaving += onward(from, at + 1, to);
        }
        backward[at * size + from] = leaving;
      }
    }
  }

  /** The weight of all paths that have this label just before the position. */
  private double before(int at, int label) {
    return at > 0 ? forward[(at - 1) * size + label] : label == Labels.OUTSIDE ? 1 : 0;
  }

  private double step(int from, int at, int to) {
    return transitions[from * size + to] * potentials[at * size + to];
  }

  /** The weight of a step to a label at a position, and of all that can follow. */
  private double onward(int from, int at, int to) {
    return step(from, at, to) * backward[at * size + to];
  }

  /** The probability of a label at a position. */
  double marginal(int at, int label) {
    return forward[at * size + label] * backward[at * size + label];
  }

  /** How often each pair of labels is expected to occur, row by row. */
  double[] expectedTransitions() {
    double[] counts = new double[size * size];
    for (int at = 0; at < length; at++) {
      for (int from = 0; from < size; from++) {
        double before = before(at, from);
        for (int to = 0; to < size; to++) {
          counts[from * size + to] += before * onward(from, at, to);
        }
      }
    }
    for (int label = 0; label < size && length > 0; label++) {
      counts[label * size + Labels.OUTSIDE] += marginal(length - 1, label);
    }
    return counts;
  }

  /** Every span with at least this probability, which must be above 0. They may overlap. */
  List<ScoredSpan> spans(double threshold) {
    List<ScoredSpan> spans = new ArrayList<>();
    for (int begin = 0; begin < length; begin++) {
      double single = forward[begin * size + labels.single] * closing(begin, labels.single);
      if (single >= threshold) {
        spans.add(new ScoredSpan(new Span(begin, begin + 1), single));
      }
      int open = Labels.BEGIN;
      double path = forward[begin * size + open];
      for (int at = begin + 1;
          at < length && path * backward[(at - 1) * size + open] >= threshold;
          at++) {
        double whole = path * step(open, at, labels.last) * closing(at, labels.last);
        if (whole >= threshold) {
          spans.add(new ScoredSpan(new Span(begin, at + 1), whole));
        }
        path *= step(open, at, Labels.INSIDE);
        open = Labels.INSIDE;
      }
    }
    return spans;
  }

  /** The weight of all that can follow a label without continuing its span. */
  private double closing(int at, int label) {
    double all = backward[at * size + label];
    return at + 1 < length ? all - onward(label, at + 1, Labels.INSIDE) : all;
  }
}
