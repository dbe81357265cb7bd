package org.termhood.align;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.termhood.shard.FixedPoint;
import org.termhood.shard.Shards;

/**
 * Weighs, for each sentence pair, whether its sides are likelier as translations or as two
 * unrelated sentences: by their words and by their lengths. The gap in sentence termhood, which
 * Zhang and Wu propose for this, is reported but adds nothing to those two.
 */
record Suspects(WordModel model, Comparisons comparisons, double usualLengths, double usualGap)
    implements Serializable {
  private static final double LENGTH_WEIGHT = 3;

  private static final Comparator<Suspect> WORST_FIRST =
      Comparator.comparingDouble((Suspect suspect) -> -suspect.score())
          .thenComparing(Suspect::document)
          .thenComparingInt(Suspect::line);

  static List<Suspect> find(
      Shards<AlignedBatch> corpus,
      WordModel model,
      Comparisons comparisons,
      double least,
      int limit) {
    double pairs = Counts.sum(corpus, batch -> (long) batch.size());
    Suspects judge =
        new Suspects(
            model,
            comparisons,
            sum(corpus, Suspects::lengths) / pairs,
            sum(corpus, pair -> gap(comparisons, pair)) / pairs);
    ArrayList<Suspect> worst =
        corpus.fold(
            ArrayList::new,
            (total, batch) ->
                batch.pairs().stream()
                    .map(pair -> judge.judge(batch.source().origin().name(), pair))
                    .filter(suspect -> suspect.score() > least)
                    .forEach(suspect -> Best.offer(total, suspect, limit, WORST_FIRST)),
            (total, other) -> other.forEach(s -> Best.offer(total, s, limit, WORST_FIRST)));
    Best.trim(worst, limit, WORST_FIRST);
    return worst;
  }

  private static double sum(Shards<AlignedBatch> corpus, Shards.Step<SegmentPair, Double> value) {
    return FixedPoint.value(
        Counts.sum(
            corpus,
            batch -> batch.pairs().stream().mapToLong(p -> FixedPoint.of(value.apply(p))).sum()));
  }

  private static double lengths(SegmentPair pair) {
    return Math.log((pair.source().size() + 3.0) / (pair.target().size() + 3.0));
  }

  private static double gap(Comparisons comparisons, SegmentPair pair) {
    return comparisons.source().sentenceTermhood(pair.source().words())
        - comparisons.target().sentenceTermhood(pair.target().words());
  }

  private Suspect judge(String document, SegmentPair pair) {
    double gap = Math.abs(gap(comparisons, pair) - usualGap);
    double lengths = Math.abs(lengths(pair) - usualLengths);
    double score = LENGTH_WEIGHT * lengths * lengths;
    if (WordModel.cells(pair) > 0) {
      WordAlignment words = model.align(pair, Glosses.of(pair));
      // The evidence of the words is a sum, whose spread grows with the root of their number.
      score -=
          (words.source().logRatio() + words.target().logRatio())
              / Math.sqrt(pair.source().size() + pair.target().size());
    }
    return new Suspect(
        document, pair.line(), score, gap, pair.source().text(), pair.target().text());
  }
}
