package org.termhood.learned;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.glossary.Reason;
import org.termhood.index.CandidateTable;
import org.termhood.index.CorpusIndex;
import org.termhood.rank.Knowledge;
import org.termhood.rank.Ranker;
import org.termhood.rank.Scores;

/**
 * The default ranker. Its score is the probability that a terminologist would mark the candidate.
 *
 * @param own a model to use in place of the bundled one of its language
 */
public record LearnedRanker(@Nullable RankerModel own) implements Ranker {
  /**
   * Below these log odds the first estimate stands, which spares most candidates the second forest.
   */
  private static final double HOPELESS = -4.5;

  /**
   * A known term keeps this share of the model's doubt, so that known terms still have an order.
   */
  private static final double DOUBT_OF_KNOWN = 0.01;

  @Override
  public Scores score(CorpusIndex index, Knowledge knowledge) {
    RankerModel model =
        own != null && own.language == index.language()
            ? own
            : RankerFile.bundled(index.language());
    Signals once =
        Signals.first(
            index, new Statistics(index, knowledge.background(index.language())), model.spans);
    double[] first = logOdds(index, once, model.first);
    Signals twice = once.again(index, model.spans, first);

    Forest forest = model.second;
    double[] second =
        each(
            index,
            (id, inputs) -> first[id] < HOPELESS ? first[id] : logOdds(twice, forest, id, inputs));
    double[] corrections = corrections(index, twice, second, knowledge);
    CandidateTable table = index.candidates();
    double[] scores = new double[second.length];
    for (int id = 0; id < scores.length; id++) {
      double probability = Forest.probability(second[id] + corrections[id]);
      scores[id] =
          knowledge.isTerm(table.fingerprint(id))
              ? 1 - DOUBT_OF_KNOWN * (1 - probability)
              : probability;
    }
    Reasons reasons = new Reasons(once, twice, model);
    return new Scores(
        scores,
        id -> {
          List<Reason> all = reasons.of(id);
          if (knowledge.isTerm(table.fingerprint(id))) {
            all.add(0, new Reason("Known", "it is in your lexicon, or was accepted", 0));
          } else if (corrections[id] != 0) {
            all.add(
                0,
                new Reason(
                    "Your terms", "its likeness to your lexicon and decisions", corrections[id]));
          }
          return all;
        });
  }

  private static double[] corrections(
      CorpusIndex index, Signals signals, double[] logOdds, Knowledge knowledge) {
    if (knowledge.terms().isEmpty() && knowledge.rejected().isEmpty()) {
      return new double[logOdds.length];
    }
    Feedback feedback = new Feedback(signals, logOdds, knowledge);
    return each(index, feedback::correction);
  }

  static double[] logOdds(CorpusIndex index, Signals signals, Forest forest) {
    return each(index, (id, inputs) -> logOdds(signals, forest, id, inputs));
  }

  private static double logOdds(Signals signals, Forest forest, int id, Inputs inputs) {
    return forest.logOdds(signals.describe(id, inputs).values) + signals.statistics().price(id);
  }

  private interface Judge extends Serializable {
    double of(int id, Inputs scratch);
  }

  private static double[] each(CorpusIndex index, Judge judge) {
    return index.inRanges(
        range -> {
          Inputs inputs = new Inputs();
          double[] values = new double[range.length()];
          Arrays.setAll(values, i -> judge.of(range.begin() + i, inputs));
          return values;
        });
  }
}
