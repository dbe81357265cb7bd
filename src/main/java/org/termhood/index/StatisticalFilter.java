package org.termhood.index;

import java.util.BitSet;
import org.termhood.candidate.Proposal;

/**
 * TCE_SEF&amp;CV (Ji and Lu, 2007): of all n-grams, keeps those whose parts belong together and
 * whose neighbours vary.
 */
public final class StatisticalFilter {
  private static final double LEAST_COHESION = 3;
  private static final double LEAST_ENTROPY = 0.9;

  private StatisticalFilter() {}

  /**
   * The candidates that pass. The longest n-grams serve only to show the neighbours of the rest.
   */
  public static BitSet select(CorpusIndex index) {
    Nesting nesting = new Nesting(index);
    BitSet chosen = new BitSet();
    for (int id = 0; id < index.candidates().size(); id++) {
      Spelling spelling = index.candidates().spelling(id);
      boolean varied =
          Math.min(nesting.left().entropy(id), nesting.right().entropy(id)) >= LEAST_ENTROPY;
      boolean sized = spelling.text().length() > 1 && spelling.wordCount() < Proposal.MAX_NGRAM;
      chosen.set(id, varied && sized && nesting.cohesion(id) >= LEAST_COHESION);
    }
    return chosen;
  }
}
