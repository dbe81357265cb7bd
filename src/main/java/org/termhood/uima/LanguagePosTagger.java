package org.termhood.uima;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.uima.cas.Type;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.language.Language;

/**
 * A DKPro part-of-speech tagger for one language, for the tokens of any segmenter. It passes over
 * documents in another language, and tokens that have a tag.
 */
public abstract class LanguagePosTagger extends JCasAnnotator_ImplBase {
  /** Use this language instead of the document's. */
  public static final String PARAM_LANGUAGE = ComponentParameters.PARAM_LANGUAGE;

  @ConfigurationParameter(name = PARAM_LANGUAGE, mandatory = false)
  private @Nullable String language;

  private final Language own;

  private record Coarse(String value, Type type) {}

  LanguagePosTagger(Language own) {
    this.own = own;
  }

  @Override
  public void process(JCas jcas) {
    if (Passages.language(jcas, language).orElse(null) != own) {
      return;
    }
    Map<String, Coarse> coarse = new HashMap<>();
    Iterator<Sentence> sentences = jcas.getAnnotationIndex(Sentence.class).iterator();
    List<Token> sentence = new ArrayList<>();
    int sentenceEnd = 0;
    for (Token token : jcas.getAnnotationIndex(Token.class)) {
      while (token.getBegin() >= sentenceEnd) {
        sentenceEnd = sentences.hasNext() ? sentences.next().getEnd() : Integer.MAX_VALUE;
        tag(jcas, sentence, coarse);
        sentence.clear();
      }
      if (token.getPos() == null) {
        sentence.add(token);
      }
    }
    tag(jcas, sentence, coarse);
  }

  private void tag(JCas jcas, List<Token> tokens, Map<String, Coarse> known) {
    List<String> words = new ArrayList<>(tokens.size());
    for (Token token : tokens) {
      words.add(token.getText());
    }
    List<String> tags = own.tags(words);
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      Coarse coarse = known.get(tags.get(i));
      if (coarse == null) {
        coarse = coarse(jcas, tags.get(i));
        known.put(tags.get(i), coarse);
      }
      POS pos =
          (POS) jcas.getCas().createAnnotation(coarse.type(), token.getBegin(), token.getEnd());
      pos.setPosValue(tags.get(i));
      pos.setCoarseValue(coarse.value());
      pos.addToIndexes();
      token.setPos(pos);
    }
  }

  /** DKPro has one type, POS_CONJ, for both kinds of conjunction. */
  private Coarse coarse(JCas jcas, String tag) {
    String universal = own.wordClass(tag).universal();
    String value = universal.endsWith("CONJ") ? "CONJ" : universal;
    return new Coarse(value, jcas.getTypeSystem().getType(DkproTypes.POS + "_" + value));
  }
}
