package org.termhood.uima.crf;

import java.util.ArrayList;
import java.util.List;
import org.apache.uima.jcas.JCas;
import org.termhood.crf.feature.Sentence;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.text.Word;
import org.termhood.uima.Passages;

/**
 * The sentences of a view, as the tagger takes them.
 *
 * @param places where each stands in the text of the view
 */
record ViewSentences(List<Sentence> sentences, List<Span> places) {

  static ViewSentences of(JCas jcas) {
    Passage passage = Passages.of(jcas);
    List<Sentence> sentences = new ArrayList<>();
    List<Span> places = new ArrayList<>();
    for (int number = 0; number < passage.sentenceCount(); number++) {
      Span place = passage.sentence(number);
      int shift = place.begin();
      List<Word> words =
          passage.words(number).stream()
              .map(w -> new Word(w.text(), w.begin() - shift, w.end() - shift, w.wordClass()))
              .toList();
      sentences.add(new Sentence(place.of(passage.text()), words));
      places.add(place);
    }
    return new ViewSentences(sentences, places);
  }
}
