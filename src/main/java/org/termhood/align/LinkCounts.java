package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2FloatOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.Serializable;

/** The expected counts of one EM iteration, for words and for their parts. */
final class LinkCounts implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Two sums share one long, in units of 1/256; the training sample is too small to overflow. */
  private static final float UNIT = 256;

  private static final float LEAST_POSTERIOR = 0.02f;
  private static final float LEAST_COUNT = 0.005f;

  /** For each pair of units, the sum of its posteriors and the sum of their squares. */
  private final Long2LongOpenHashMap links = new Long2LongOpenHashMap();

  /** For each unit, its occurrences and how many of them found no partner. */
  private final Long2LongOpenHashMap sources = new Long2LongOpenHashMap();

  private final Long2LongOpenHashMap targets = new Long2LongOpenHashMap();
  private long words;

  void add(Units source, Units target, WordAlignment alignment) {
    Long2FloatOpenHashMap own = new Long2FloatOpenHashMap(8 * source.size());
    // At first a word spreads evenly over the other side, however long that is.
    float least = Math.min(LEAST_POSTERIOR, 1f / (source.size() + target.size()));
    float[] sourceLinks = new float[source.size()];
    float[] targetLinks = new float[target.size()];
    for (int i = 0; i < source.size(); i++) {
      for (int j = 0; j < target.size(); j++) {
        float posterior = alignment.agreed(i, j);
        sourceLinks[i] += posterior;
        targetLinks[j] += posterior;
        if (posterior < least) {
          continue;
        }
        own.addTo(TranslationTable.key(source.word(i), target.word(j)), posterior);
        for (int p = source.firstPart(i); p < source.firstPart(i + 1); p++) {
          for (int q = target.firstPart(j); q < target.firstPart(j + 1); q++) {
            own.addTo(TranslationTable.key(source.part(p), target.part(q)), posterior);
          }
        }
      }
    }
    own.long2FloatEntrySet()
        .fastForEach(
            link -> {
              float count = link.getFloatValue();
              links.addTo(link.getLongKey(), pack(count, count * count));
            });
    addUnits(source, sourceLinks, sources);
    addUnits(target, targetLinks, targets);
    words += source.size() + target.size();
  }

  private static void addUnits(Units units, float[] linked, Long2LongOpenHashMap counts) {
    for (int i = 0; i < units.size(); i++) {
      long count = pack(1, Math.max(0, 1 - linked[i]));
      counts.addTo(units.word(i), count);
      for (int p = units.firstPart(i); p < units.firstPart(i + 1); p++) {
        counts.addTo(units.part(p), count);
      }
    }
  }

  void merge(LinkCounts other) {
    Counts.merge(links, other.links);
    Counts.merge(sources, other.sources);
    Counts.merge(targets, other.targets);
    words += other.words;
  }

  /**
   * The table for the next iteration. Each count loses the mean contribution of one sentence pair,
   * which comes close to leaving the current pair out: a rare word cannot vouch for its own links,
   * and whatever was seen only once leaves the table.
   */
  TranslationTable table() {
    Long2FloatOpenHashMap kept = new Long2FloatOpenHashMap();
    Long2LongMaps.fastForEach(
        links,
        link -> {
          float sum = first(link.getLongValue());
          float others = sum - second(link.getLongValue()) / sum;
          if (others > LEAST_COUNT) {
            kept.put(link.getLongKey(), others);
          }
        });
    return new TranslationTable(kept, sources, targets, words / 2f);
  }

  private static long pack(float first, float second) {
    return ((long) Math.round(first * UNIT) << 32) + (long) Math.ceil(second * UNIT);
  }

  static float first(long packed) {
    return (packed >>> 32) / UNIT;
  }

  static float second(long packed) {
    return (packed & 0xFFFFFFFFL) / UNIT;
  }
}
