package org.termhood.uima;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.termhood.extraction.Ranking;
import org.termhood.language.CorpusComparison;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.text.Characters;
import org.termhood.text.Passage;
import org.termhood.text.Word;
import org.termhood.type.SentenceTermhood;

/**
 * Gives each sentence its termhood: the mean rank difference of its words between the domain and
 * general language.
 */
@ResourceMetaData(name = "Sentence Termhood Annotator")
@TypeCapability(
    inputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN},
    outputs = "org.termhood.type.SentenceTermhood")
public class SentenceTermhoodAnnotator extends JCasAnnotator_ImplBase {
  /**
   * The domain's documents, or a list of its words and counts. The default is each document alone.
   */
  public static final String PARAM_DOMAIN_LOCATION = "domainLocation";

  @ConfigurationParameter(name = PARAM_DOMAIN_LOCATION, mandatory = false)
  private @Nullable String domainLocation;

  /**
   * General-language documents, or a list of words and counts, in place of the bundled frequencies.
   */
  public static final String PARAM_BACKGROUND_LOCATION = TermExtractor.PARAM_BACKGROUND_LOCATION;

  @ConfigurationParameter(name = PARAM_BACKGROUND_LOCATION, mandatory = false)
  private @Nullable String backgroundLocation;

  private final Map<Language, Frequencies> domains = new EnumMap<>(Language.class);
  private final Map<Language, Frequencies> backgrounds = new EnumMap<>(Language.class);

  /** An annotator for the corpus that was ranked. Any number of threads may call it. */
  public static SentenceTermhoodAnnotator of(Ranking ranking) {
    SentenceTermhoodAnnotator annotator = new SentenceTermhoodAnnotator();
    ranking
        .corpora()
        .forEach(
            corpus ->
                annotator.domains.put(
                    corpus.index().language(), corpus.index().vocabulary().frequencies()));
    annotator.backgrounds.putAll(ranking.settings().knowledge().backgrounds());
    return annotator;
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    if (domainLocation != null) {
      domains.putAll(BackgroundFiles.read(domainLocation));
    }
    if (backgroundLocation != null) {
      backgrounds.putAll(BackgroundFiles.read(backgroundLocation));
    }
  }

  @Override
  public void process(JCas jcas) {
    jcas.removeAllIncludingSubtypes(SentenceTermhood.type);
    if (!jcas.getAnnotationIndex(Token.class).iterator().hasNext()) {
      return;
    }
    Language language = Passages.language(jcas);
    Passage passage = Passages.untagged(jcas);
    Frequencies domain = domains.get(language);
    if (domain == null) {
      Map<String, Long> counts = new HashMap<>();
      BackgroundFiles.count(passage, counts);
      domain = Frequencies.of(counts);
    }
    CorpusComparison comparison =
        new CorpusComparison(
            domain, Objects.requireNonNullElseGet(backgrounds.get(language), language::background));
    for (int sentence = 0; sentence < passage.sentenceCount(); sentence++) {
      List<String> words =
          passage.words(sentence).stream()
              .map(Word::text)
              .filter(word -> Characters.hasLetter(word, 0, word.length()))
              .toList();
      SentenceTermhood termhood =
          new SentenceTermhood(
              jcas, passage.sentence(sentence).begin(), passage.sentence(sentence).end());
      termhood.setScore((float) comparison.sentenceTermhood(words));
      termhood.addToIndexes();
    }
  }
}
