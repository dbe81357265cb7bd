package org.termhood.align;

import java.io.Serializable;
import org.termhood.shard.Shards;
import org.termhood.text.TermKey;

/**
 * Word translations, learned from the corpus itself by EM in both directions with agreement (after
 * Liang, Taskar and Klein, "Alignment by Agreement").
 */
record WordModel(TranslationTable table) implements Serializable {

  /** The first iterations link every word to every other, so they get a smaller sample. */
  private static final double EARLY_CELLS = 6e6;

  /** This bounds the table, at what about 200,000 sentence pairs teach. */
  private static final double LATE_CELLS = 2e8;

  private static final int BY_PLACE = 4;
  private static final int EARLY = 2;
  private static final int LATE = 2;

  /** The most pairs of words that one sentence pair may have: 2,000 words a side. */
  private static final long MAX_CELLS = 4_000_000;

  static WordModel learn(Shards<AlignedBatch> corpus) {
    long cells =
        Counts.sum(corpus, batch -> batch.pairs().stream().mapToLong(WordModel::cells).sum());
    TranslationTable table = TranslationTable.EMPTY;
    for (int i = 0; i < BY_PLACE + EARLY + LATE; i++) {
      double share = (i < BY_PLACE + EARLY ? EARLY_CELLS : LATE_CELLS) / cells;
      table = iterate(corpus, table, i < BY_PLACE, share);
    }
    return new WordModel(table);
  }

  private static TranslationTable iterate(
      Shards<AlignedBatch> corpus, TranslationTable table, boolean byPlace, double share) {
    return corpus
        .fold(
            LinkCounts::new,
            (counts, batch) -> {
              for (SegmentPair pair : batch.pairs()) {
                if (cells(pair) > 0 && draw(pair) < share) {
                  Units source = new Units(pair.source());
                  Units target = new Units(pair.target());
                  Affinities affinities = table.affinities(source, target);
                  Glosses.of(pair).apply(affinities);
                  counts.add(
                      source,
                      target,
                      byPlace
                          ? WordAlignment.byPlace(affinities)
                          : WordAlignment.byNeighbours(affinities));
                }
              }
            },
            LinkCounts::merge)
        .table();
  }

  /** A number from 0 to 1 that depends on the text alone, so every worker draws the same sample. */
  private static double draw(SegmentPair pair) {
    long digest = TermKey.mix(pair.source().text().hashCode(), 1);
    return (TermKey.mix(digest, pair.target().text().hashCode()) >>> 11) * 0x1p-53;
  }

  /** The work of aligning a pair, or 0 if it cannot be aligned. */
  static long cells(SegmentPair pair) {
    long cells = (long) pair.source().size() * pair.target().size();
    return cells > MAX_CELLS ? 0 : cells;
  }

  /** The word links of a pair that has {@link #cells}. */
  WordAlignment align(SegmentPair pair, Glosses glosses) {
    Affinities affinities = table.affinities(new Units(pair.source()), new Units(pair.target()));
    glosses.apply(affinities);
    return WordAlignment.byNeighbours(affinities);
  }
}
