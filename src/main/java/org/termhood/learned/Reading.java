package org.termhood.learned;

import java.io.Serializable;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.index.InternedPassage;
import org.termhood.index.Vocabulary;
import org.termhood.shard.FixedPoint;
import org.termhood.shard.Shards;
import org.termhood.shard.Sums;

/**
 * What one pass of the span model over the corpus says of each candidate and each word. Sums are in
 * fixed point, so two merge in any order.
 */
final class Reading implements Serializable {
  private static final long serialVersionUID = 1L;

  /** What is kept for a candidate, over its occurrences. */
  enum OfCandidate {
    MARGINAL_SUM,
    SCORE_SUM,
    /** The sum of the share of the rest of its sentence that lies in terms. */
    COMPANY_SUM,
    /** The sum of how often the word before it was found inside a term; likewise after. */
    BEFORE_INSIDE_SUM,
    AFTER_INSIDE_SUM,
    /** The sum of how often the word before it was followed by a term; likewise after. */
    BEFORE_BOUNDS_SUM,
    AFTER_BOUNDS_SUM,
    MARGINAL_MAX,
    SCORE_MAX
  }

  /** The expected number of times that a word stands in each place of a term. */
  enum Place {
    BEFORE,
    FIRST,
    INSIDE,
    LAST,
    AFTER
  }

  private static final int COLUMNS = OfCandidate.values().length;
  private static final int SUMS = OfCandidate.MARGINAL_MAX.ordinal();
  private static final int PLACES = Place.values().length;

  /** Added to scores, so that their maximum can start from 0. */
  private static final double FLOOR = 100;

  /**
   * In the second pass a span scores OWN times its own score, plus its candidate's log odds, plus
   * BIAS.
   */
  private static final double OWN = 0.5;

  private static final double BIAS = 0.5;

  private final long[] candidates;
  private final long[] words;

  private Reading(int candidateCount, int wordCount) {
    candidates = new long[candidateCount * COLUMNS];
    words = new long[wordCount * PLACES];
  }

  /** The first pass, which sees each sentence by itself. */
  static Reading first(CorpusIndex index, SpanModel model, float[] wordScores) {
    return read(index, model, wordScores, new float[0], new float[0]);
  }

  /** A pass in which each occurrence also brings its candidate's log odds from the whole corpus. */
  Reading again(CorpusIndex index, SpanModel model, float[] wordScores, float[] logOdds) {
    float[] rates = new float[words.length];
    for (int i = 0; i < rates.length; i++) {
      rates[i] = (float) rate(index.vocabulary(), i / PLACES, Place.values()[i % PLACES], 0, 0);
    }
    return read(index, model, wordScores, logOdds, rates);
  }

  private static Reading read(
      CorpusIndex index, SpanModel model, float[] wordScores, float[] logOdds, float[] rates) {
    int candidateCount = index.candidates().size();
    int wordCount = index.vocabulary().size();
    Shards.Add<Reading, InternedPassage> add =
        (total, passage) -> {
          Lattice lattice = new Lattice(passage, model);
          while (lattice.next()) {
            lattice.score(
                (word, places, at) ->
                    System.arraycopy(
                        wordScores, word * SpanModel.ROLES, places, at, SpanModel.ROLES));
            for (int i = lattice.first(); i < lattice.end() && logOdds.length > 0; i++) {
              lattice.rescore(i, OWN * lattice.scoreOf(i) + logOdds[passage.candidate(i)] + BIAS);
            }
            lattice.compete();
            total.add(passage, lattice, rates);
          }
        };
    return index.passages().fold(() -> new Reading(candidateCount, wordCount), add, Reading::merge);
  }

  double of(int id, OfCandidate column) {
    return FixedPoint.value(candidates[id * COLUMNS + column.ordinal()])
        - (column == OfCandidate.SCORE_MAX ? FLOOR : 0);
  }

  /**
   * The share of a word's occurrences that stand in this place of a term, drawn towards a half when
   * there are few. A candidate leaves its own out, so that it cannot vouch for itself.
   */
  double rate(
      Vocabulary vocabulary, int word, Place place, double ownInPlace, long ownOccurrences) {
    double inPlace =
        Math.max(0, FixedPoint.value(words[word * PLACES + place.ordinal()]) - ownInPlace);
    return (inPlace + 0.3) / ((double) Math.max(0, vocabulary.count(word) - ownOccurrences) + 1);
  }

  private void add(InternedPassage passage, Lattice lattice, float[] rates) {
    IndexedPassage occurrences = passage.occurrences();
    // A loop of its own fetches the rows of all the sentence's candidates at once.
    for (int i = lattice.first(); i < lattice.end(); i++) {
      int row = passage.candidate(i) * COLUMNS;
      candidates[row + OfCandidate.MARGINAL_SUM.ordinal()] += FixedPoint.of(lattice.marginal(i));
      raise(row + OfCandidate.SCORE_MAX.ordinal(), FixedPoint.of(lattice.scoreOf(i) + FLOOR));
    }
    double[] covered = new double[lattice.endWord() - lattice.firstWord() + 1];
    for (int i = lattice.first(); i < lattice.end(); i++) {
      for (int word = occurrences.from(i); word < occurrences.to(i); word++) {
        covered[word - lattice.firstWord() + 1] += lattice.marginal(i);
      }
    }
    for (int word = lattice.firstWord(); word < lattice.endWord(); word++) {
      words[passage.wordId(word) * PLACES + Place.INSIDE.ordinal()] +=
          FixedPoint.of(covered[word - lattice.firstWord() + 1]);
      covered[word - lattice.firstWord() + 1] += covered[word - lattice.firstWord()];
    }
    for (int i = lattice.first(); i < lattice.end(); i++) {
      int from = occurrences.from(i);
      int to = occurrences.to(i);
      int before = from > lattice.firstWord() ? passage.wordId(from - 1) * PLACES : -1;
      int after = to < lattice.endWord() ? passage.wordId(to) * PLACES : -1;
      long marginal = FixedPoint.of(lattice.marginal(i));
      int row = passage.candidate(i) * COLUMNS;

      candidates[row + OfCandidate.SCORE_SUM.ordinal()] += FixedPoint.of(lattice.scoreOf(i));
      raise(row + OfCandidate.MARGINAL_MAX.ordinal(), marginal);
      if (rates.length > 0) {
        candidates[row + OfCandidate.BEFORE_INSIDE_SUM.ordinal()] +=
            FixedPoint.of(before < 0 ? 0 : rates[before + Place.INSIDE.ordinal()]);
        candidates[row + OfCandidate.AFTER_INSIDE_SUM.ordinal()] +=
            FixedPoint.of(after < 0 ? 0 : rates[after + Place.INSIDE.ordinal()]);
        candidates[row + OfCandidate.BEFORE_BOUNDS_SUM.ordinal()] +=
            FixedPoint.of(before < 0 ? 0.4 : rates[before + Place.BEFORE.ordinal()]);
        candidates[row + OfCandidate.AFTER_BOUNDS_SUM.ordinal()] +=
            FixedPoint.of(after < 0 ? 0.4 : rates[after + Place.AFTER.ordinal()]);
      }
      words[passage.wordId(from) * PLACES + Place.FIRST.ordinal()] += marginal;
      words[passage.wordId(to - 1) * PLACES + Place.LAST.ordinal()] += marginal;
      double elsewhere =
          covered[covered.length - 1]
              - covered[to - lattice.firstWord()]
              + covered[from - lattice.firstWord()];
      candidates[row + OfCandidate.COMPANY_SUM.ordinal()] +=
          FixedPoint.of((elsewhere + 1) / (covered.length + from - to + 4));
      if (before >= 0) {
        words[before + Place.BEFORE.ordinal()] += marginal;
      }
      if (after >= 0) {
        words[after + Place.AFTER.ordinal()] += marginal;
      }
    }
  }

  private void raise(int cell, long value) {
    candidates[cell] = Math.max(candidates[cell], value);
  }

  private void merge(Reading other) {
    for (int cell = 0; cell < candidates.length; cell++) {
      candidates[cell] =
          cell % COLUMNS < SUMS
              ? candidates[cell] + other.candidates[cell]
              : Math.max(candidates[cell], other.candidates[cell]);
    }
    Sums.add(words, other.words);
  }
}
