package org.termhood.extraction;

import org.termhood.candidate.CandidateMethod;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.index.StatisticalFilter;
import org.termhood.language.Language;
import org.termhood.learned.LearnedRanker;
import org.termhood.rank.Ranker;
import org.termhood.rank.Scores;
import org.termhood.shard.Shards;
import org.termhood.text.TermKey;

/** The index of one language, with the score of each of its candidates. */
public record ScoredCorpus(CorpusIndex index, Scores scores) implements AutoCloseable {

  /** Indexes and scores the passages of one language. */
  public static ScoredCorpus of(
      Language language, Shards<IndexedPassage> passages, Settings settings) {
    CorpusIndex index =
        CorpusIndex.of(language, passages, settings.maxCandidates(), settings.knowledge().terms());
    if (settings.candidates() == CandidateMethod.STATISTICAL) {
      try (CorpusIndex ngrams = index) {
        index = ngrams.restrictedTo(StatisticalFilter.select(ngrams));
      }
    }
    Ranker ranker =
        settings.ranker() == RankerName.LEARNED
            ? new LearnedRanker(settings.model())
            : settings.ranker().ranker();
    return new ScoredCorpus(index, ranker.score(index, settings.knowledge()));
  }

  /** The score of the candidate with this {@link TermKey} fingerprint, or 0 if there is none. */
  public double score(long fingerprint) {
    int id = index.candidates().id(fingerprint);
    return id < 0 ? 0 : scores.of(id);
  }

  @Override
  public void close() {
    index.close();
  }
}
