package org.termhood.crf;

import java.util.List;
import org.termhood.crf.chain.ScoredSpan;
import org.termhood.language.Language;
import org.termhood.text.Passage;
import org.termhood.text.Span;

/**
 * A document, or one part of a long one, with the terms that were found in it.
 *
 * @param name the name of the document or part, as its XMI has it
 * @param terms in order, and not overlapping
 */
public record TaggedText(String name, Language language, Passage passage, List<ScoredSpan> terms) {

  /** Where the terms stand in the text. */
  public List<Span> spans() {
    return terms.stream().map(ScoredSpan::span).toList();
  }
}
