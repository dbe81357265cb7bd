package org.termhood.review;

import org.termhood.text.TermKey;

/**
 * What a decision is about: a term, or a term with its translation.
 *
 * @param target the translation; empty for a term alone
 */
public record Entry(String source, String target) {

  /** A term alone. */
  public static Entry of(String term) {
    return new Entry(term, "");
  }

  public boolean isPair() {
    return !target.isEmpty();
  }

  /** What all spellings of this entry share. */
  String key() {
    return isPair() ? TermKey.of(source) + '\t' + TermKey.of(target) : TermKey.of(source);
  }

  Entry reversed() {
    return new Entry(target, source);
  }
}
