package org.termhood.uima;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.CandidateMethod;
import org.termhood.candidate.NestedUnits;
import org.termhood.candidate.Proposal;
import org.termhood.input.TermFile;
import org.termhood.language.Language;
import org.termhood.language.Segmentation;
import org.termhood.review.Decisions;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.type.Candidate;

/** Marks the stretches of text that may be terms. */
@ResourceMetaData(name = "Candidate Annotator")
@TypeCapability(
    inputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN, DkproTypes.POS, "org.termhood.type.Delimiter"},
    outputs = "org.termhood.type.Candidate")
public class CandidateAnnotator extends JCasAnnotator_ImplBase {
  /** How candidates are found: nested, delimiter, delimiter-chars or statistical. */
  public static final String PARAM_CANDIDATES = "candidates";

  @ConfigurationParameter(name = PARAM_CANDIDATES, defaultValue = "nested")
  private String candidates;

  /** A list of known terms. With nested candidates, each occurrence of one is a candidate too. */
  public static final String PARAM_LEXICON_LOCATION = "lexiconLocation";

  @ConfigurationParameter(name = PARAM_LEXICON_LOCATION, mandatory = false)
  private @Nullable String lexiconLocation;

  /**
   * A file of review decisions. With nested candidates, each occurrence of an accepted term is a
   * candidate too.
   */
  public static final String PARAM_DECISIONS_LOCATION = "decisionsLocation";

  @ConfigurationParameter(name = PARAM_DECISIONS_LOCATION, mandatory = false)
  private @Nullable String decisionsLocation;

  private final Map<Language, Proposal> nested = new EnumMap<>(Language.class);
  private CandidateMethod method;
  private Lexicon known;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    method = CandidateMethod.named(candidates);
    if (method == CandidateMethod.CRF) {
      throw new InputException(
          "crf candidates come from the CrfTagger component, not from the CandidateAnnotator");
    }
    List<String> terms = new ArrayList<>();
    if (lexiconLocation != null) {
      terms.addAll(TermFile.read(Path.of(lexiconLocation)));
    }
    if (decisionsLocation != null) {
      terms.addAll(Decisions.read(Path.of(decisionsLocation)).accepted());
    }
    known = new Lexicon(terms);
  }

  @Override
  public void process(JCas jcas) {
    Language language = Passages.language(jcas);
    Passage passage =
        switch (method) {
          case NESTED -> Passages.of(jcas);
          case DELIMITER_CHARS -> Segmentation.characters(language, Passages.text(jcas));
          default -> Passages.untagged(jcas);
        };
    Proposal proposal =
        switch (method) {
          case NESTED -> nested.computeIfAbsent(language, NestedUnits::new);
          case STATISTICAL -> Proposal.NGRAMS;
          default -> Proposal.SPANS;
        };
    Collection<Span> spans = proposal.candidates(passage, Passages.delimiters(jcas, passage));
    if (method == CandidateMethod.NESTED && !known.isEmpty()) {
      spans = new TreeSet<>(spans);
      spans.addAll(known.find(passage.text()));
    }
    for (Span span : spans) {
      new Candidate(jcas, span.begin(), span.end()).addToIndexes();
    }
  }
}
