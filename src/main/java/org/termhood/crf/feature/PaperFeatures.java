package org.termhood.crf.feature;

import java.util.List;
import org.termhood.crf.chain.Observations;
import org.termhood.text.Word;

/**
 * The features of Zhang and Wu: Word, Len, POS and Count, and the chosen measures of termhood for
 * the word and for its sentence. The paper gives no window; a word sees its two neighbours.
 */
record PaperFeatures(List<Termhood> termhoods, boolean sentenceLevel) implements Features {

  @Override
  public Observations observe(Units units, KnownTerms known) {
    Observations observations = new Observations(units.size());
    Sentence sentence = units.sentence();
    List<Word> words = sentence.words();
    observations.constant("bias", 1);
    observations.each("Word", units.column(at -> Observations.key(units.folded(at))), -1, 0, 1);
    observations.each(
        "Len", units.column(at -> Math.min(12, units.written(at).length())), -1, 0, 1);
    observations.each(
        "POS", units.column(at -> Observations.key(words.get(at).wordClass().name())), -1, 0, 1);
    observations.constant("Count", Bins.magnitude(words.size(), 8));
    for (Termhood termhood : termhoods) {
      String name = termhood.measure().name();
      observations.each(name, termhood.ofWords(sentence), -1, 0, 1);
      if (sentenceLevel) {
        observations.constant(name + " of the sentence", termhood.ofSentence(sentence));
      }
    }
    return observations;
  }
}
