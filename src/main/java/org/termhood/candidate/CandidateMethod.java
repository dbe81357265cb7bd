package org.termhood.candidate;

import org.termhood.text.Names;

/** The ways of finding candidates, by the names that users give them. */
public enum CandidateMethod {
  /** {@link NestedUnits}. */
  NESTED,
  /** TCE_DI, with delimiters that match whole tokens. */
  DELIMITER,
  /** TCE_DI as published: delimiters match raw characters, and no segmenter runs. */
  DELIMITER_CHARS,
  /**
   * TCE_SEF&amp;CV: n-grams, of which the corpus keeps the cohesive ones with varied neighbours.
   */
  STATISTICAL,
  /** The spans that a trained tagger marks. */
  CRF;

  /** The method of this name, in any letter case. */
  public static CandidateMethod named(String name) {
    return Names.find(values(), name, "candidate method");
  }

  @Override
  public String toString() {
    return Names.of(this);
  }
}
