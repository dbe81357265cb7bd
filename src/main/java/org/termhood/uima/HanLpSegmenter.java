package org.termhood.uima;

import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.termhood.language.Language;

/** Marks the sentences and words of Simplified or Traditional Chinese text, with HanLP. */
@ResourceMetaData(name = "HanLP Segmenter")
@TypeCapability(outputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN})
public class HanLpSegmenter extends LanguageSegmenter {
  public HanLpSegmenter() {
    super(Language.CHINESE);
  }
}
