package org.termhood.rank;

import org.termhood.index.CorpusIndex;

/** Scores the candidates of a corpus. Higher is better, and no score is NaN or infinite. */
public interface Ranker {

  /** A score for each candidate of the index. */
  Scores score(CorpusIndex index, Knowledge knowledge);
}
