package org.termhood.extraction;

import org.termhood.candidate.CandidateMethod;
import org.termhood.rank.Knowledge;
import org.termhood.text.InputException;

/**
 * How to rank.
 *
 * @param candidates how the candidates of the passages were found
 * @param maxCandidates about how many distinct candidates of each language to rank at most
 */
public record Settings(
    CandidateMethod candidates, RankerName ranker, Knowledge knowledge, int maxCandidates) {

  /** The default of {@link #maxCandidates}. */
  public static final int MAX_CANDIDATES = 400_000;

  public static final Settings DEFAULT =
      new Settings(CandidateMethod.NESTED, RankerName.LEARNED, Knowledge.NONE, MAX_CANDIDATES);

  public Settings {
    if (ranker.needsLexicon() && knowledge.terms().isEmpty()) {
      throw new InputException("the " + ranker + " ranker needs a lexicon with terms in it");
    }
  }
}
