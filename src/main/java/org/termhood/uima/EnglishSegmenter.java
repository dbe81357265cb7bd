package org.termhood.uima;

import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.termhood.language.Language;

/** Marks English sentences, with OpenNLP, and words, of which a hyphenated compound is one. */
@ResourceMetaData(name = "English Segmenter")
@TypeCapability(outputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN})
public class EnglishSegmenter extends LanguageSegmenter {
  public EnglishSegmenter() {
    super(Language.ENGLISH);
  }
}
