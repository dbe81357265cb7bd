package org.termhood.learned;

import java.io.Serializable;
import java.util.List;
import org.termhood.index.CorpusIndex;
import org.termhood.index.Spelling;
import org.termhood.index.Vocabulary;

/**
 * The inputs of a forest: the corpus statistics, and what each reading of the corpus so far has
 * found.
 */
final class Signals implements Serializable {
  private static final long serialVersionUID = 1L;

  private record Pass(Reading reading, Families families) implements Serializable {}

  private final Statistics statistics;
  private final List<Pass> passes;

  private Signals(Statistics statistics, List<Pass> passes) {
    this.statistics = statistics;
    this.passes = passes;
  }

  /** Reads the corpus with the span model alone. */
  static Signals first(CorpusIndex index, Statistics statistics, SpanModel model) {
    Reading reading = Reading.first(index, model, model.wordScores(statistics.profiles));
    float[] beliefs = new float[statistics.table.size()];
    for (int id = 0; id < beliefs.length; id++) {
      beliefs[id] = (float) reading.of(id, Reading.OfCandidate.MARGINAL_MAX);
    }
    return new Signals(
        statistics,
        List.of(
            new Pass(
                reading,
                new Families(statistics.table, statistics.profiles, statistics.nesting, beliefs))));
  }

  /** Reads it again, now that each candidate has log odds of being a term. */
  Signals again(CorpusIndex index, SpanModel model, double[] logOdds) {
    float[] odds = new float[logOdds.length];
    float[] beliefs = new float[logOdds.length];
    for (int id = 0; id < beliefs.length; id++) {
      odds[id] = (float) logOdds[id];
      beliefs[id] = (float) Forest.probability(logOdds[id]);
    }
    Reading reading =
        passes.get(0).reading().again(index, model, model.wordScores(statistics.profiles), odds);
    return new Signals(
        statistics,
        List.of(
            passes.get(0),
            new Pass(
                reading,
                new Families(statistics.table, statistics.profiles, statistics.nesting, beliefs))));
  }

  Statistics statistics() {
    return statistics;
  }

  Reading latest() {
    return passes.get(passes.size() - 1).reading();
  }

  Families families() {
    return passes.get(passes.size() - 1).families();
  }

  Inputs describe(int id, Inputs inputs) {
    statistics.describe(id, inputs.clear());
    double count = (double) statistics.table.frequency(id);
    for (Pass pass : passes) {
      Reading reading = pass.reading();
      inputs
          .of(Signal.CONTEXT)
          .add(reading.of(id, Reading.OfCandidate.MARGINAL_SUM))
          .add(reading.of(id, Reading.OfCandidate.MARGINAL_SUM) / count)
          .add(reading.of(id, Reading.OfCandidate.MARGINAL_MAX))
          .add(reading.of(id, Reading.OfCandidate.SCORE_SUM) / count)
          .add(reading.of(id, Reading.OfCandidate.SCORE_MAX));
      inputs.add(reading.of(id, Reading.OfCandidate.COMPANY_SUM) / count);
      words(id, reading, inputs);
      relatives(id, pass.families(), inputs);
    }
    if (passes.size() > 1) {
      Reading reading = passes.get(1).reading();
      inputs
          .of(Signal.DELIMITERS)
          .add(reading.of(id, Reading.OfCandidate.BEFORE_INSIDE_SUM) / count)
          .add(reading.of(id, Reading.OfCandidate.AFTER_INSIDE_SUM) / count)
          .add(reading.of(id, Reading.OfCandidate.BEFORE_BOUNDS_SUM) / count)
          .add(reading.of(id, Reading.OfCandidate.AFTER_BOUNDS_SUM) / count);
      inputs.of(Signal.OVERALL).add(families().belief(id));
    }
    return inputs;
  }

  private void words(int id, Reading reading, Inputs inputs) {
    Spelling spelling = statistics.table.spelling(id);
    Vocabulary vocabulary = statistics.vocabulary;
    double own = reading.of(id, Reading.OfCandidate.MARGINAL_SUM);
    long count = statistics.table.frequency(id);
    int first = spelling.wordId(0);
    int last = spelling.wordId(spelling.wordCount() - 1);
    double weakest = 1;
    for (int i = 0; i < spelling.wordCount(); i++) {
      weakest =
          Math.min(
              weakest,
              reading.rate(vocabulary, spelling.wordId(i), Reading.Place.INSIDE, own, count));
    }
    inputs
        .of(Signal.PARTS)
        .add(weakest)
        .add(reading.rate(vocabulary, first, Reading.Place.FIRST, own, count))
        .add(reading.rate(vocabulary, last, Reading.Place.LAST, own, count))
        .add(reading.rate(vocabulary, first, Reading.Place.INSIDE, own, count))
        .add(reading.rate(vocabulary, last, Reading.Place.INSIDE, own, count))
        .add(reading.rate(vocabulary, first, Reading.Place.BEFORE, 0, count))
        .add(reading.rate(vocabulary, last, Reading.Place.AFTER, 0, count));
  }

  private void relatives(int id, Families families, Inputs inputs) {
    inputs
        .of(Signal.PARTS)
        .add(families.terms(id, Families.Tie.HEAD))
        .add(families.share(id, Families.Tie.HEAD))
        .add(families.terms(id, Families.Tie.FIRST_WORD))
        .add(families.share(id, Families.Tie.FIRST_WORD))
        .add(families.share(id, Families.Tie.ENDING))
        .add(families.share(id, Families.Tie.ROOT))
        .add(families.terms(id, Families.Tie.ROOT));
    inputs
        .of(Signal.NESTING)
        .add(families.bestLonger(id, true))
        .add(families.bestLonger(id, false))
        .add(families.longerTerms(id, true))
        .add(families.longerTerms(id, false))
        .add(families.belief(statistics.nesting.left().shorter(id)))
        .add(families.belief(statistics.nesting.right().shorter(id)));
  }
}
