package org.termhood.learned;

import java.util.Arrays;
import org.termhood.index.IndexedPassage;
import org.termhood.index.InternedPassage;
import org.termhood.text.Passage;

/**
 * The candidate occurrences of one sentence at a time, competing for its words: each word lies in
 * at most one term, and a choice of terms weighs the exponential of their summed scores.
 */
final class Lattice {
  private static final int ROLES = SpanModel.ROLES;

  /** Two places of padding stand for what lies beyond each end of the sentence. */
  static final int PAD = 2;

  private final InternedPassage passage;
  private final IndexedPassage occurrences;
  private final SpanModel model;
  private final int[] rows = new int[SpanModel.POSITION_FEATURES];
  private float[] places = new float[0];
  private double[] scores = new double[0];
  private double[] marginals = new double[0];
  private int sentence = -1;
  private int firstWord;
  private int endWord;
  private int first;
  private int end;

  Lattice(InternedPassage passage, SpanModel model) {
    this.passage = passage;
    this.occurrences = passage.occurrences();
    this.model = model;
  }

  /** Moves to the next sentence, if there is one. */
  boolean next() {
    Passage text = occurrences.words();
    if (++sentence >= text.sentenceCount()) {
      return false;
    }
    firstWord = endWord;
    endWord = Math.max(endWord, text.firstWord(sentence + 1));
    for (first = end; end < occurrences.size() && occurrences.from(end) < endWord; end++) {
      // Another component's candidate may run over the end of a sentence.
      endWord = Math.max(endWord, occurrences.to(end));
    }
    if (end - first > scores.length) {
      scores = new double[2 * (end - first)];
      marginals = new double[scores.length];
    }
    return true;
  }

  int firstWord() {
    return firstWord;
  }

  int endWord() {
    return endWord;
  }

  /** The sentence's first occurrence. */
  int first() {
    return first;
  }

  /** The occurrence after the sentence's last. */
  int end() {
    return end;
  }

  /** Adds a word's own rows to the scores of its place. */
  interface WordRows {
    void addTo(int wordId, float[] places, int at);
  }

  /** Scores each occurrence by the span model. */
  void score(WordRows words) {
    int size = (endWord - firstWord + 2 * PAD) * ROLES;
    places = places.length < size ? new float[2 * size] : places;
    Arrays.fill(places, 0, size, 0);
    for (int word = firstWord - PAD; word < endWord + PAD; word++) {
      if (word < firstWord || word >= endWord) {
        model.addRow(SpanModel.EDGE, places, place(word));
        continue;
      }
      words.addTo(passage.wordId(word), places, place(word));
      SpanModel.positionFeatures(occurrences, word, rows);
      for (int row : rows) {
        model.addRow(row, places, place(word));
      }
    }
    for (int i = first; i < end; i++) {
      scores[i - first] = spanScore(occurrences.from(i), occurrences.to(i));
    }
  }

  private double spanScore(int from, int to) {
    float score =
        places[place(from - 2) + SpanModel.SECOND_BEFORE]
            + places[place(from - 1) + SpanModel.BEFORE]
            + places[place(from) + SpanModel.FIRST]
            + places[place(to - 1) + SpanModel.LAST]
            + places[place(to) + SpanModel.AFTER]
            + places[place(to + 1) + SpanModel.SECOND_AFTER]
            + (to - from == 1 ? places[place(from) + SpanModel.ALONE] : 0);
    for (int word = from; word < to; word++) {
      score += places[place(word) + SpanModel.INSIDE];
    }
    SpanModel.spanFeatures(occurrences, from, to, rows);
    for (int feature = 0; feature < SpanModel.SPAN_FEATURES; feature++) {
      score += model.weights[rows[feature]];
    }
    return score;
  }

  /**
   * Where the roles of a word, or of the padding, begin in an array that is laid out like the
   * sentence.
   */
  int place(int word) {
    return (word - firstWord + PAD) * ROLES;
  }

  double scoreOf(int occurrence) {
    return scores[occurrence - first];
  }

  void rescore(int occurrence, double score) {
    scores[occurrence - first] = score;
  }

  /** The probability that the occurrence is chosen as a term, once {@link #compete} has run. */
  double marginal(int occurrence) {
    return marginals[occurrence - first];
  }

  /**
   * Forward-backward, on each run of overlapping occurrences by itself so that no product
   * overflows.
   */
  void compete() {
    int from = first;
    while (from < end) {
      int reach = occurrences.to(from);
      int to = from + 1;
      for (; to < end && occurrences.from(to) < reach; to++) {
        reach = Math.max(reach, occurrences.to(to));
      }
      compete(from, to, occurrences.from(from), reach - occurrences.from(from));
      from = to;
    }
  }

  private void compete(int from, int to, int offset, int length) {
    // In a very long run the weights are held down further, to stay within a double.
    double cap = Math.min(20, 600.0 / length - 1);
    double[] forward = new double[length + 1];
    double[] backward = new double[length + 1];
    forward[0] = 1;
    backward[length] = 1;
    int i = from;
    for (int at = 0; at < length; at++) {
      forward[at + 1] += forward[at];
      for (; i < to && occurrences.from(i) == offset + at; i++) {
        marginals[i - first] = Math.exp(Math.min(cap, scores[i - first]));
        forward[occurrences.to(i) - offset] += forward[at] * marginals[i - first];
      }
    }
    for (int at = length - 1; at >= 0; at--) {
      backward[at] = backward[at + 1];
      for (; i > from && occurrences.from(i - 1) == offset + at; i--) {
        double through = marginals[i - 1 - first] * backward[occurrences.to(i - 1) - offset];
        backward[at] += through;
        marginals[i - 1 - first] = forward[at] * through / forward[length];
      }
    }
  }
}
