package org.termhood.crf.feature;

import java.util.List;
import org.termhood.text.Span;

/** A sentence and its terms, which are in order, do not overlap, and may begin or end in a word. */
public record MarkedSentence(Sentence sentence, List<Span> terms) {
  public MarkedSentence {
    terms = List.copyOf(terms);
  }
}
