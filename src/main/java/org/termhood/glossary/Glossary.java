package org.termhood.glossary;

import java.util.List;

/**
 * Term pairs, best first.
 *
 * @param sourceLanguage the ISO 639-1 code of the source terms
 * @param targetLanguage the ISO 639-1 code of their translations
 * @param pairs the result, and after it any rows that are there only to be reviewed
 * @param cut how many of the rows are the result
 */
public record Glossary(
    String sourceLanguage, String targetLanguage, List<TermPair> pairs, int cut) {

  /** The rows above the cut. */
  public List<TermPair> selected() {
    return pairs.subList(0, cut);
  }
}
