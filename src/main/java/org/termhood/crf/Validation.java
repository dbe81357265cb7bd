package org.termhood.crf;

import java.util.List;
import org.termhood.crf.chain.ScoredSpan;
import org.termhood.crf.feature.Features;
import org.termhood.crf.feature.MarkedSentence;
import org.termhood.shard.Workers;
import org.termhood.text.Span;

/**
 * Scores a way of training on sentences that the model has not seen.
 *
 * @param threshold the least probability of a term
 * @param modelDone is told of each model that has been trained and scored
 */
public record Validation(Training training, double threshold, Runnable modelDone) {

  /**
   * Holds out each run of neighbouring sentences in turn, and pools the counts. The statistics are
   * those of the whole text, since one fold is too small a corpus to stand for it.
   */
  public SpanScore crossValidate(List<MarkedSentence> sentences, int folds, Workers workers) {
    Features features = training.featuresOn(sentences);
    return workers
        .each(
            folds,
            number -> {
              Fold<MarkedSentence> fold = Fold.of(sentences, number, folds);
              Model model = training.train(fold.rest(), features, "", () -> {});
              return score(new TermTagger(model, features), fold.heldOut());
            })
        .stream()
        .reduce(SpanScore.NONE, SpanScore::plus);
  }

  /** Trains on the first sentences, and tags the others with the statistics of those alone. */
  public SpanScore score(List<MarkedSentence> train, List<MarkedSentence> test) {
    Model model = training.train(train, "", () -> {});
    return score(new TermTagger(model, training.featuresOn(test)), test);
  }

  private SpanScore score(TermTagger tagger, List<MarkedSentence> test) {
    SpanScore score = SpanScore.NONE;
    for (MarkedSentence marked : test) {
      List<Span> found =
          tagger.tag(marked.sentence(), threshold, false).stream().map(ScoredSpan::span).toList();
      score = score.plus(SpanScore.of(found, marked.terms()));
    }
    modelDone.run();
    return score;
  }
}
