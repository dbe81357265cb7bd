package org.termhood.crf;

import java.util.List;
import org.termhood.crf.chain.Weights;
import org.termhood.crf.feature.FeatureSet;
import org.termhood.crf.feature.KnownTerms;
import org.termhood.crf.feature.Sentence;
import org.termhood.language.Language;

/** What a tagger has learned. It is immutable, so threads can share it. */
public record Model(
    Language language, FeatureSet features, Origin origin, KnownTerms known, Weights weights) {

  /**
   * How a model was made.
   *
   * @param source the names of the training files
   * @param terms the number of term occurrences in them
   */
  public record Origin(String source, int sentences, int terms, int epochs, long seed) {}

  /** A tagger for the sentences of a corpus, with the statistics of that corpus or a sample. */
  public TermTagger tagger(List<Sentence> corpus) {
    return new TermTagger(this, features.on(corpus, language));
  }
}
