package org.termhood.uima;

import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.termhood.language.Language;

/** Tags Chinese tokens with HanLP's model and tag set, as DKPro's POS types. */
@ResourceMetaData(name = "HanLP POS Tagger")
@TypeCapability(
    inputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN},
    outputs = DkproTypes.POS)
public class HanLpPosTagger extends LanguagePosTagger {
  public HanLpPosTagger() {
    super(Language.CHINESE);
  }
}
