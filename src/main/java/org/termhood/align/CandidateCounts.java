package org.termhood.align;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.Serializable;
import java.util.Arrays;
import org.termhood.language.CorpusComparison;
import org.termhood.shard.Shards;

/** The candidates of one side, numbered, with their sentence counts and their termhood. */
final class CandidateCounts implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Termhood is summed in units of 1/65536, below the count in the same long. */
  private static final double UNIT = 1 << 16;

  private static final int COUNT_SHIFT = 40;

  private final long[] keys;
  private final long[] sums;

  private CandidateCounts(Long2LongOpenHashMap all, int minFrequency) {
    keys =
        all.keySet()
            .longStream()
            .filter(k -> all.get(k) >>> COUNT_SHIFT >= minFrequency)
            .sorted()
            .toArray();
    sums = Arrays.stream(keys).map(all::get).toArray();
  }

  static CandidateCounts of(
      Shards<AlignedBatch> corpus, boolean source, CorpusComparison comparison, int minFrequency) {
    return new CandidateCounts(
        corpus.fold(
            Long2LongOpenHashMap::new,
            (total, batch) -> {
              for (SegmentPair pair : batch.pairs()) {
                add(source ? pair.source() : pair.target(), comparison, total);
              }
            },
            Counts::merge),
        minFrequency);
  }

  private static void add(
      Segment segment, CorpusComparison comparison, Long2LongOpenHashMap total) {
    LongOpenHashSet met = new LongOpenHashSet();
    for (Phrase phrase : segment.candidates()) {
      long key = segment.key(phrase);
      if (met.add(key)) {
        double termhood =
            LogLikelihood.termhood(comparison.sentenceTermhood(segment.words(phrase)));
        total.addTo(key, (1L << COUNT_SHIFT) + (long) Math.ceil(termhood * UNIT));
      }
    }
  }

  /** The numbers of the distinct counted candidates of a segment. */
  int[] in(Segment segment) {
    IntOpenHashSet found = new IntOpenHashSet();
    for (Phrase phrase : segment.candidates()) {
      int id = Arrays.binarySearch(keys, segment.key(phrase));
      if (id >= 0) {
        found.add(id);
      }
    }
    return found.toIntArray();
  }

  long key(int id) {
    return keys[id];
  }

  long count(int id) {
    return sums[id] >>> COUNT_SHIFT;
  }

  /** The mean termhood of its words, over the ways in which it was segmented. */
  double termhood(int id) {
    return (sums[id] & ((1L << COUNT_SHIFT) - 1)) / UNIT / count(id);
  }
}
