package org.termhood.learned;

import java.io.Serializable;
import org.termhood.language.Language;

/** The learned weights for one language. */
public final class RankerModel implements Serializable {
  private static final long serialVersionUID = 1L;

  final Language language;
  final String origin;
  final SpanModel spans;
  final Forest first;
  final Forest second;

  RankerModel(Language language, String origin, SpanModel spans, Forest first, Forest second) {
    this.language = language;
    this.origin = origin;
    this.spans = spans;
    this.first = first;
    this.second = second;
  }

  /** The names of the corpora that it learned from. */
  public String origin() {
    return origin;
  }
}
