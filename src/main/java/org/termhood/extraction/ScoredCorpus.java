package org.termhood.extraction;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.termhood.candidate.CandidateMethod;
import org.termhood.index.CandidateTable;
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
    return of(language, passages, settings, Settings.MAX_CANDIDATES);
  }

  /**
   * The learned ranker weighs each candidate by the others, so its scores would move with the
   * limit. It therefore scores the commonest candidates among themselves, and a higher limit only
   * adds rows.
   */
  static ScoredCorpus of(
      Language language, Shards<IndexedPassage> passages, Settings settings, int coreLimit) {
    ScoredCorpus all = score(language, passages, settings, settings.maxCandidates());
    if (settings.ranker() != RankerName.LEARNED
        || settings.maxCandidates() <= coreLimit
        || all.index.candidates().size() <= coreLimit) {
      return all;
    }
    try (ScoredCorpus core = score(language, passages, settings, coreLimit)) {
      CandidateTable table = all.index.candidates();
      IntUnaryOperator inCore = id -> core.index.candidates().id(table.fingerprint(id));
      double[] scores = new double[table.size()];
      Arrays.setAll(
          scores,
          id ->
              inCore.applyAsInt(id) < 0
                  ? all.scores.of(id)
                  : core.scores.of(inCore.applyAsInt(id)));
      return new ScoredCorpus(
          all.index,
          new Scores(
              scores,
              id ->
                  inCore.applyAsInt(id) < 0
                      ? all.scores.reasons(id)
                      : core.scores.reasons(inCore.applyAsInt(id))));
    }
  }

  private static ScoredCorpus score(
      Language language, Shards<IndexedPassage> passages, Settings settings, int limit) {
    CorpusIndex index = CorpusIndex.of(language, passages, limit, settings.knowledge().terms());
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
