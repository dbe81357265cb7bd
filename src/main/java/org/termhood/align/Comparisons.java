package org.termhood.align;

import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.io.Serializable;
import org.termhood.language.CorpusComparison;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.shard.Shards;

/** Each side of the corpus compared with general text in its language. */
record Comparisons(CorpusComparison source, CorpusComparison target) implements Serializable {

  static Comparisons of(Shards<AlignedBatch> corpus, Language source, Language target) {
    return new Comparisons(side(corpus, source, true), side(corpus, target, false));
  }

  private static CorpusComparison side(
      Shards<AlignedBatch> corpus, Language language, boolean source) {
    Object2LongOpenHashMap<String> counts =
        corpus.fold(
            Object2LongOpenHashMap::new,
            (total, batch) -> {
              for (SegmentPair pair : batch.pairs()) {
                (source ? pair.source() : pair.target()).words().forEach(w -> total.addTo(w, 1));
              }
            },
            (total, other) -> {
              total.ensureCapacity(Math.max(total.size(), other.size()));
              other.forEach(total::addTo);
            });
    return new CorpusComparison(Frequencies.of(counts), language.background());
  }
}
