package org.termhood.extraction;

import org.jspecify.annotations.Nullable;
import org.termhood.candidate.CandidateMethod;
import org.termhood.learned.RankerModel;
import org.termhood.rank.Knowledge;
import org.termhood.text.InputException;

/**
 * How to rank.
 *
 * @param candidates how the candidates of the passages were found
 * @param maxCandidates about how many distinct candidates of each language to rank at most
 * @param model weights for the learned ranker, in place of the bundled ones of their language
 */
public record Settings(
    CandidateMethod candidates,
    RankerName ranker,
    Knowledge knowledge,
    int maxCandidates,
    @Nullable RankerModel model) {

  /** The default of {@link #maxCandidates}. */
  public static final int MAX_CANDIDATES = 400_000;

  public static final Settings DEFAULT =
      new Settings(CandidateMethod.NESTED, RankerName.LEARNED, Knowledge.NONE, MAX_CANDIDATES);

  /** Settings with the bundled weights. */
  public Settings(
      CandidateMethod candidates, RankerName ranker, Knowledge knowledge, int maxCandidates) {
    this(candidates, ranker, knowledge, maxCandidates, null);
  }

  public Settings {
    if (ranker.needsLexicon() && knowledge.terms().isEmpty()) {
      throw new InputException("the " + ranker + " ranker needs a lexicon with terms in it");
    }
  }
}
