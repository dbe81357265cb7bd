package org.termhood.uima;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.CandidateMethod;
import org.termhood.extraction.RankerName;
import org.termhood.extraction.Settings;
import org.termhood.uima.crf.CrfTagger;

/**
 * The components of a term extraction, chosen to suit the method: no tagger where no tag is read,
 * and no segmenter where no word is. A null location leaves the component's default.
 *
 * @param model the tagger's model, for CRF candidates
 * @param rankerModel the learned ranker's model
 */
public record ExtractionPipeline(
    CandidateMethod candidates,
    RankerName ranker,
    @Nullable String delimiters,
    @Nullable String lexicon,
    @Nullable String decisions,
    @Nullable String background,
    @Nullable String model,
    @Nullable String rankerModel,
    int maxCandidates)
    implements Serializable {

  /** The bundled resources, and nothing from the user. */
  public static ExtractionPipeline of(CandidateMethod candidates, RankerName ranker) {
    return new ExtractionPipeline(
        candidates, ranker, null, null, null, null, null, null, Settings.MAX_CANDIDATES);
  }

  /**
   * The annotators that run on each document.
   *
   * @param forXmi whether to add the tags and lemmas that ranking does not need but users may
   */
  public AnalysisEngineDescription annotators(boolean forXmi) {
    boolean characters = candidates == CandidateMethod.DELIMITER_CHARS;
    boolean segmented = !characters || ranker.readsWords();
    List<AnalysisEngineDescription> engines = new ArrayList<>();
    if (segmented) {
      engines.add(Components.engine(HanLpSegmenter.class));
      engines.add(Components.engine(EnglishSegmenter.class));
    }
    if (segmented
        && (forXmi
            || ranker.readsWords()
            || candidates == CandidateMethod.NESTED
            || candidates == CandidateMethod.CRF)) {
      engines.add(Components.engine(HanLpPosTagger.class));
      engines.add(Components.engine(EnglishPosTagger.class));
    }
    if (segmented && forXmi) {
      engines.add(Components.engine(EnglishLemmatizer.class));
    }
    engines.add(
        Components.engine(
            DelimiterAnnotator.class,
            DelimiterAnnotator.PARAM_DELIMITERS_LOCATION,
            delimiters,
            DelimiterAnnotator.PARAM_MATCH_CHARACTERS,
            characters));
    engines.add(
        candidates == CandidateMethod.CRF
            ? CrfTagger.ofCandidates(model)
            : Components.engine(
                CandidateAnnotator.class,
                CandidateAnnotator.PARAM_CANDIDATES,
                candidates,
                CandidateAnnotator.PARAM_LEXICON_LOCATION,
                lexicon,
                CandidateAnnotator.PARAM_DECISIONS_LOCATION,
                decisions));
    return Components.sequence(engines);
  }

  /** The consumer that all threads hand their documents to. */
  public TermExtractor extractor(int threads) {
    return Components.initialized(
        new TermExtractor(),
        TermExtractor.PARAM_CANDIDATES,
        candidates,
        TermExtractor.PARAM_RANKER,
        ranker,
        TermExtractor.PARAM_LEXICON_LOCATION,
        lexicon,
        TermExtractor.PARAM_DECISIONS_LOCATION,
        decisions,
        TermExtractor.PARAM_BACKGROUND_LOCATION,
        background,
        TermExtractor.PARAM_RANKER_MODEL_LOCATION,
        rankerModel,
        TermExtractor.PARAM_MAX_CANDIDATES,
        maxCandidates,
        TermExtractor.PARAM_THREADS,
        threads);
  }
}
