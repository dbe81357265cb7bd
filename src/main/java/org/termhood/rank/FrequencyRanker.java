package org.termhood.rank;

import org.termhood.index.CandidateTable;
import org.termhood.index.CorpusIndex;

/** Ranks by the number of occurrences. */
public final class FrequencyRanker implements Ranker {
  @Override
  public Scores score(CorpusIndex index, Knowledge knowledge) {
    CandidateTable table = index.candidates();
    return Scores.byFormula(
        index.measure(id -> (double) table.frequency(id)),
        "Frequency",
        id -> table.frequency(id) + " occurrences");
  }
}
