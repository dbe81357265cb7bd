package org.termhood.uima;

import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;

/** The segmenters and taggers of both languages. Each acts on the documents in its own. */
public final class Preprocessing {
  private Preprocessing() {}

  /** Sentences, tokens, parts of speech, delimiters and the default candidates. */
  public static AnalysisEngineDescription withCandidates() {
    return Components.sequence(
        List.of(
            description(),
            Components.engine(DelimiterAnnotator.class),
            Components.engine(CandidateAnnotator.class)));
  }

  /** Sentences, tokens and parts of speech. */
  public static AnalysisEngineDescription description() {
    return Components.sequence(
        List.of(
            Components.engine(HanLpSegmenter.class),
            Components.engine(EnglishSegmenter.class),
            Components.engine(HanLpPosTagger.class),
            Components.engine(EnglishPosTagger.class)));
  }
}
