package org.termhood.uima.align;

import java.io.Serializable;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.termhood.align.Aligner;
import org.termhood.candidate.CandidateMethod;
import org.termhood.language.Language;
import org.termhood.memory.Direction;
import org.termhood.text.Names;
import org.termhood.uima.CandidateAnnotator;
import org.termhood.uima.Components;
import org.termhood.uima.DelimiterAnnotator;
import org.termhood.uima.EnglishPosTagger;
import org.termhood.uima.EnglishSegmenter;
import org.termhood.uima.HanLpPosTagger;
import org.termhood.uima.HanLpSegmenter;
import org.termhood.uima.crf.CrfTagger;

/**
 * The monolingual annotators, mapped onto the two views of an aligned CAS.
 *
 * @param model the tagger's model, for CRF candidates
 */
public record AlignmentPipeline(Direction direction, Candidates candidates, @Nullable String model)
    implements Serializable {

  /** The candidates to pair. */
  public enum Candidates {
    /** Those of the default term extraction. */
    NESTED,
    /** Every short run of words, as in the paper. */
    NGRAM,
    /** A trained tagger's spans in Chinese and n-grams in English, as in the paper. */
    CRF;

    /** The candidates that suit an aligner. */
    public static Candidates of(Aligner aligner) {
      return aligner == Aligner.LINKS ? NESTED : NGRAM;
    }

    @Override
    public String toString() {
      return Names.of(this);
    }
  }

  /** The annotators that run on each CAS. The type system is that of an aligned CAS. */
  public AnalysisEngineDescription annotators() {
    AggregateBuilder both = new AggregateBuilder();
    engines(direction.source())
        .forEach(e -> both.add(e, CAS.NAME_DEFAULT_SOFA, AlignedCas.SOURCE_VIEW));
    engines(direction.target())
        .forEach(e -> both.add(e, CAS.NAME_DEFAULT_SOFA, AlignedCas.TARGET_VIEW));
    try {
      return both.createAggregateDescription();
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
  }

  private List<AnalysisEngineDescription> engines(Language language) {
    boolean chinese = language == Language.CHINESE;
    return List.of(
        Components.engine(chinese ? HanLpSegmenter.class : EnglishSegmenter.class),
        Components.engine(chinese ? HanLpPosTagger.class : EnglishPosTagger.class),
        Components.engine(DelimiterAnnotator.class),
        chinese && candidates == Candidates.CRF
            ? CrfTagger.ofCandidates(model)
            : Components.engine(
                CandidateAnnotator.class,
                CandidateAnnotator.PARAM_CANDIDATES,
                candidates == Candidates.NESTED
                    ? CandidateMethod.NESTED
                    : CandidateMethod.STATISTICAL));
  }
}
