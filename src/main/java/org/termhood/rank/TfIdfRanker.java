package org.termhood.rank;

import org.termhood.index.CandidateTable;
import org.termhood.index.CorpusIndex;

/** Frequency in the corpus times log(|D| / DF). */
public final class TfIdfRanker implements Ranker {
  @Override
  public Scores score(CorpusIndex index, Knowledge knowledge) {
    CandidateTable table = index.candidates();
    int documents = index.documents();
    return Scores.byFormula(
        index.measure(id -> table.frequency(id) * idf(documents, table.documents(id))),
        "TF-IDF",
        id ->
            table.frequency(id)
                + " occurrences times log("
                + documents
                + " / "
                + table.documents(id)
                + ")");
  }

  /** log(|D| / DF), which is 0 for a candidate that every document holds. */
  static double idf(int documents, int holding) {
    return Math.log((double) documents / holding);
  }
}
