package org.termhood.glossary;

import java.util.List;

/**
 * Terms, best first.
 *
 * @param terms the result, and after it any rows that are there only to be reviewed
 * @param cut how many of the rows are the result
 */
public record TermList(List<Term> terms, int cut) {

  /** The rows above the cut. */
  public List<Term> selected() {
    return terms.subList(0, cut);
  }
}
