package org.termhood.uima;

import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.nio.file.Path;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.api.segmentation.SegmenterBase;
import org.jspecify.annotations.Nullable;
import org.termhood.input.TermFile;
import org.termhood.language.Language;
import org.termhood.language.Segmentation;
import org.termhood.text.Lexicon;
import org.termhood.text.Span;

/**
 * A DKPro segmenter for one language. It passes over documents in another language and documents
 * that have tokens, and it keeps the sentences of a document that has only those.
 */
public abstract class LanguageSegmenter extends SegmenterBase {
  /** A list of terms, each of which becomes one token wherever it occurs. */
  public static final String PARAM_LEXICON_LOCATION = "lexiconLocation";

  @ConfigurationParameter(name = PARAM_LEXICON_LOCATION, mandatory = false)
  private @Nullable String lexiconLocation;

  private final Language own;
  private Lexicon lexicon = Lexicon.EMPTY;

  LanguageSegmenter(Language own) {
    this.own = own;
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    if (lexiconLocation != null) {
      lexicon = new Lexicon(TermFile.read(Path.of(lexiconLocation)));
    }
  }

  @Override
  public void process(JCas jcas) throws AnalysisEngineProcessException {
    boolean ours = Passages.language(jcas, getLanguage(jcas)).orElse(null) == own;
    if (!ours
        || Passages.text(jcas).isEmpty()
        || jcas.getAnnotationIndex(Token.class).iterator().hasNext()) {
      return;
    }
    if (!jcas.getAnnotationIndex(Sentence.class).iterator().hasNext()) {
      super.process(jcas);
      return;
    }
    for (Sentence sentence : jcas.getAnnotationIndex(Sentence.class)) {
      tokenize(jcas, sentence.getCoveredText(), sentence.getBegin());
    }
  }

  @Override
  protected void process(JCas jcas, String text, int zoneBegin) {
    for (Span sentence : own.sentences(text)) {
      createSentence(jcas, zoneBegin + sentence.begin(), zoneBegin + sentence.end());
      tokenize(jcas, sentence.of(text), zoneBegin + sentence.begin());
    }
  }

  private void tokenize(JCas jcas, String sentence, int offset) {
    for (Span token : Segmentation.tokens(own, sentence, lexicon)) {
      createToken(jcas, offset + token.begin(), offset + token.end());
    }
  }
}
