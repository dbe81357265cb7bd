package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2FloatOpenHashMap;
import java.io.Serializable;
import org.termhood.extraction.ScoredCorpus;
import org.termhood.extraction.Settings;
import org.termhood.index.CandidateTable;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.shard.Shards;

/**
 * How sure the default monolingual ranker is that each candidate of one side is a term. It ranks a
 * bounded number of candidates, which in turn bounds every table that is keyed by them.
 */
record Termhood(Long2FloatOpenHashMap scores) implements Serializable {
  private static final float LEAST = 1e-4f;

  static Termhood of(
      Shards<AlignedBatch> corpus,
      Language language,
      Shards.Step<AlignedBatch, IndexedPassage> side) {
    try (Shards<IndexedPassage> passages = corpus.map(side);
        ScoredCorpus scored = ScoredCorpus.of(language, passages, Settings.DEFAULT)) {
      CandidateTable candidates = scored.index().candidates();
      Long2FloatOpenHashMap scores = new Long2FloatOpenHashMap(candidates.size());
      for (int id = 0; id < candidates.size(); id++) {
        scores.put(
            candidates.fingerprint(id),
            Math.max(LEAST, (float) Math.min(1, scored.scores().of(id))));
      }
      return new Termhood(scores);
    }
  }

  boolean ranks(long key) {
    return scores.containsKey(key);
  }

  /** Above 0 and up to 1, also for a phrase that is no candidate. */
  double of(long key) {
    return scores.getOrDefault(key, LEAST);
  }
}
