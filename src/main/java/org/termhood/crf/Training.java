package org.termhood.crf;

import java.util.List;
import org.termhood.crf.chain.Trainer;
import org.termhood.crf.feature.FeatureSet;
import org.termhood.crf.feature.Features;
import org.termhood.crf.feature.KnownTerms;
import org.termhood.crf.feature.KnownTerms.Source;
import org.termhood.crf.feature.MarkedSentence;
import org.termhood.crf.feature.Units;
import org.termhood.language.Language;

/** The settings that, with the same sentences, always give the same model. */
public record Training(Language language, FeatureSet features, int epochs, long seed) {
  public static final int DEFAULT_EPOCHS = 12;
  public static final int DEFAULT_SEED = 1;

  private static final int BLOCKS = 5;

  /**
   * Trains a model.
   *
   * @param sentences in the order of their documents
   * @param source where the sentences came from, for the model's record of its origin
   * @param epochDone is told of the end of each pass over the sentences
   */
  public Model train(List<MarkedSentence> sentences, String source, Runnable epochDone) {
    return train(sentences, featuresOn(sentences), source, epochDone);
  }

  /** The features, with the statistics of the text of these sentences. No label enters them. */
  Features featuresOn(List<MarkedSentence> corpus) {
    return features.on(corpus.stream().map(MarkedSentence::sentence).toList(), language);
  }

  Model train(
      List<MarkedSentence> sentences, Features observer, String source, Runnable epochDone) {
    List<Source> all = sentences.stream().map(this::inUnits).toList();
    Trainer trainer = new Trainer(features.labels(), features.pace());
    // Each block sees only the terms of the others. If it saw its own, every term would be a known
    // one, and the tagger would learn to find no others.
    for (int block = 0; block < BLOCKS; block++) {
      Fold<Source> fold = Fold.of(all, block, BLOCKS);
      KnownTerms known = knownTerms(fold.rest());
      for (Source sentence : fold.heldOut()) {
        trainer.add(observer.observe(sentence.units(), known), sentence.ranges());
      }
    }
    int terms = sentences.stream().mapToInt(sentence -> sentence.terms().size()).sum();
    return new Model(
        language,
        features,
        new Model.Origin(source, sentences.size(), terms, epochs, seed),
        knownTerms(all),
        trainer.train(epochs, seed, epochDone));
  }

  private Source inUnits(MarkedSentence marked) {
    Units units = features.units(marked.sentence(), language);
    return new Source(units, units.ranges(marked.terms()));
  }

  private KnownTerms knownTerms(List<Source> sources) {
    return KnownTerms.of(features == FeatureSet.DEFAULT ? sources : List.of());
  }
}
