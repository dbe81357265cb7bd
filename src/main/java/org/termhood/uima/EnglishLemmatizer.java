package org.termhood.uima;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.language.Language;

/** Gives tagged English tokens their lemmas, with OpenNLP. */
@ResourceMetaData(name = "English Lemmatizer")
@TypeCapability(
    inputs = {DkproTypes.TOKEN, DkproTypes.POS},
    outputs = DkproTypes.LEMMA)
public class EnglishLemmatizer extends JCasAnnotator_ImplBase {
  /** Use this language instead of the document's. */
  public static final String PARAM_LANGUAGE = ComponentParameters.PARAM_LANGUAGE;

  @ConfigurationParameter(name = PARAM_LANGUAGE, mandatory = false)
  private @Nullable String language;

  @Override
  public void process(JCas jcas) {
    if (Passages.language(jcas, language).orElse(null) != Language.ENGLISH) {
      return;
    }
    for (Token token : jcas.getAnnotationIndex(Token.class)) {
      if (token.getLemma() == null) {
        POS pos = token.getPos();
        String tag = pos == null || pos.getCoarseValue() == null ? "X" : pos.getCoarseValue();
        Lemma lemma = new Lemma(jcas, token.getBegin(), token.getEnd());
        lemma.setValue(Language.ENGLISH.lemma(token.getText(), tag));
        lemma.addToIndexes();
        token.setLemma(lemma);
      }
    }
  }
}
