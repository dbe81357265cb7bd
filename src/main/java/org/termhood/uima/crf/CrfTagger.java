package org.termhood.uima.crf;

import java.nio.file.Path;
import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.CorpusSample;
import org.termhood.crf.Model;
import org.termhood.crf.TermTagger;
import org.termhood.crf.chain.ScoredSpan;
import org.termhood.language.Language;
import org.termhood.text.InputException;
import org.termhood.type.Candidate;
import org.termhood.type.TermOccurrence;
import org.termhood.uima.Components;
import org.termhood.uima.DkproTypes;
import org.termhood.uima.Passages;

/**
 * Marks every occurrence of a term with a trained model, in place of any that were marked before.
 * It passes over a view in another language than the model's.
 */
@ResourceMetaData(name = "CRF Term Tagger")
@TypeCapability(
    inputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN, DkproTypes.POS},
    outputs = {CrfTagger.TERM, "org.termhood.type.Candidate"})
public class CrfTagger extends JCasAnnotator_ImplBase {
  static final String TERM = "org.termhood.type.TermOccurrence";

  /** The model file that the trainer wrote. */
  public static final String PARAM_MODEL_LOCATION = ComponentParameters.PARAM_MODEL_LOCATION;

  @ConfigurationParameter(name = PARAM_MODEL_LOCATION)
  private String modelLocation;

  /** Whether to write candidates, for a ranker or an aligner, in place of term occurrences. */
  public static final String PARAM_WRITE_CANDIDATES = "writeCandidates";

  @ConfigurationParameter(name = PARAM_WRITE_CANDIDATES, defaultValue = "false")
  private boolean writeCandidates;

  /** The least probability of a term, above 0 and up to 1. A lower one finds more terms. */
  public static final String PARAM_THRESHOLD = "threshold";

  @ConfigurationParameter(name = PARAM_THRESHOLD, defaultValue = "" + TermTagger.DEFAULT_THRESHOLD)
  private float threshold;

  /** Whether terms must begin and end where tokens do. */
  public static final String PARAM_WHOLE_TOKENS = "wholeTokens";

  @ConfigurationParameter(name = PARAM_WHOLE_TOKENS, defaultValue = "false")
  private boolean wholeTokens;

  private Model model;
  private @Nullable TermTagger corpusTagger;

  /** The description of a tagger that stands in for the candidate annotator. */
  public static AnalysisEngineDescription ofCandidates(@Nullable String model) {
    return Components.engine(
        CrfTagger.class, PARAM_MODEL_LOCATION, model, PARAM_WRITE_CANDIDATES, true);
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    if (!(threshold > 0 && threshold <= 1)) {
      throw new InputException("the threshold " + threshold + " is not above 0 and up to 1");
    }
    model = SharedModels.load(Path.of(modelLocation));
  }

  /** The language of the model. */
  public Language language() {
    return model.language();
  }

  /** Whether the view is in the language of the model. */
  public boolean accepts(JCas jcas) {
    return Passages.language(jcas, null).orElse(null) == language();
  }

  /** Adds a view to the sample that a first pass over the corpus collects. */
  public void sample(JCas jcas, CorpusSample sample) {
    if (accepts(jcas)) {
      sample.add(ViewSentences.of(jcas).sentences());
    }
  }

  /**
   * From now on takes its statistics from the sample, and no longer from each view alone. After
   * this, any number of threads may call {@link #process}.
   */
  public void useStatisticsOf(CorpusSample sample) {
    corpusTagger = model.tagger(sample.sentences());
  }

  @Override
  public void process(JCas jcas) {
    if (!accepts(jcas)) {
      return;
    }
    if (!writeCandidates) {
      jcas.removeAllIncludingSubtypes(TermOccurrence.type);
    }
    ViewSentences view = ViewSentences.of(jcas);
    TermTagger tagger = corpusTagger != null ? corpusTagger : taggerFor(view);
    for (int i = 0; i < view.sentences().size(); i++) {
      List<ScoredSpan> terms = tagger.tag(view.sentences().get(i), threshold, wholeTokens);
      for (ScoredSpan term : terms) {
        annotate(jcas, view.places().get(i).begin(), term);
      }
    }
  }

  private TermTagger taggerFor(ViewSentences view) {
    CorpusSample sample = new CorpusSample();
    sample.add(view.sentences());
    return model.tagger(sample.sentences());
  }

  private void annotate(JCas jcas, int offset, ScoredSpan term) {
    int begin = offset + term.span().begin();
    int end = offset + term.span().end();
    if (writeCandidates) {
      new Candidate(jcas, begin, end).addToIndexes();
    } else {
      TermOccurrence occurrence = new TermOccurrence(jcas, begin, end);
      occurrence.setTerm(occurrence.getCoveredText());
      occurrence.setScore((float) term.probability());
      occurrence.addToIndexes();
    }
  }
}
