package org.termhood.uima;

import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.termhood.language.Language;

/** Tags English tokens with OpenNLP's Universal Dependencies model, as DKPro's POS types. */
@ResourceMetaData(name = "English POS Tagger")
@TypeCapability(
    inputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN},
    outputs = DkproTypes.POS)
public class EnglishPosTagger extends LanguagePosTagger {
  public EnglishPosTagger() {
    super(Language.ENGLISH);
  }
}
