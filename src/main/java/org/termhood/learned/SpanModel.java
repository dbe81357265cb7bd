package org.termhood.learned;

import java.io.Serializable;
import org.termhood.index.IndexedPassage;
import org.termhood.text.Passage;

/**
 * The weights of a semi-Markov CRF (Sarawagi and Cohen, 2004) over candidate occurrences. Features
 * are hashed to rows, and a row has one weight for each role that a word can play for a span, so
 * that a span's score is a few additions.
 */
final class SpanModel implements Serializable {
  private static final long serialVersionUID = 1L;

  static final int ROWS = 1 << 16;
  static final int ROLES = 8;
  static final int SECOND_BEFORE = 0;
  static final int BEFORE = 1;
  static final int FIRST = 2;
  static final int INSIDE = 3;
  static final int LAST = 4;
  static final int AFTER = 5;
  static final int SECOND_AFTER = 6;
  static final int ALONE = 7;

  /** The row of the places beyond the ends of a sentence. */
  static final int EDGE = row(0, 0);

  static final int POSITION_FEATURES = 4;
  static final int SPAN_FEATURES = 3;

  final float[] weights;

  SpanModel(float[] weights) {
    this.weights = weights;
  }

  /** The index of the first weight of a feature's row. */
  static int row(int kind, int value) {
    return (int) (((value * 64L + kind) * 0x9E3779B97F4A7C15L) >>> 48) * ROLES;
  }

  /** The rows of a word in its place: its class, with the classes of its neighbours. */
  static void positionFeatures(IndexedPassage passage, int word, int[] rows) {
    Passage text = passage.words();
    int before = text.continues(word) ? text.wordClass(word - 1).ordinal() : 31;
    int own = text.wordClass(word).ordinal();
    int after = text.continues(word + 1) ? text.wordClass(word + 1).ordinal() : 31;
    int capital =
        text.continues(word) && Character.isUpperCase(text.text().charAt(text.begin(word)))
            ? (Character.isUpperCase(text.text().charAt(text.end(word) - 1)) ? 2 : 1)
            : 0;
    int single = text.end(word) - text.begin(word) == 1 ? 1 : 0;
    rows[0] = row(20, ((own * 4 + capital) * 2 + single) * 2 + (passage.isDelimiter(word) ? 1 : 0));
    rows[1] = row(21, (before * 32 + own) * 2 + single);
    rows[2] = row(22, (own * 32 + after) * 2 + single);
    rows[3] = row(23, (before * 32 + own) * 32 + after);
  }

  /**
   * The weights of a span as a whole: its length, its sequence of classes, and how it is bounded.
   */
  static void spanFeatures(IndexedPassage passage, int from, int to, int[] indexes) {
    Passage text = passage.words();
    int shape = 0;
    for (int word = from; word < to; word++) {
      if (word < from + 2 || word >= to - 2) {
        shape = shape * 32 + text.wordClass(word).ordinal() + 1;
      }
    }
    int words = Math.min(to - from, 7);
    int bounds = (passage.opens(from) ? 1 : 0) + (passage.closes(to) ? 2 : 0);
    indexes[0] = row(30, shape) + words;
    indexes[1] = row(31, Math.min(text.end(to - 1) - text.begin(from), 16)) + words;
    indexes[2] = row(32, bounds) + words;
  }

  /** For each word of the vocabulary, the sum of its rows. */
  float[] wordScores(WordProfiles profiles) {
    float[] scores = new float[profiles.size() * ROLES];
    for (int word = 0; word < profiles.size(); word++) {
      for (int row : profiles.features(word)) {
        addRow(row, scores, word * ROLES);
      }
    }
    return scores;
  }

  void addRow(int row, float[] scores, int at) {
    for (int role = 0; role < ROLES; role++) {
      scores[at + role] += weights[row + role];
    }
  }
}
