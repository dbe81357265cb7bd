package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2FloatOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.Serializable;

/**
 * How much likelier a word is beside a given word of the other language than anywhere: p(e|f) /
 * p(e). That equals p(f|e) / p(f), so one table serves both directions.
 */
final class TranslationTable implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Knows nothing but that a word translates its own copy. */
  static final TranslationTable EMPTY =
      new TranslationTable(
          new Long2FloatOpenHashMap(), new Long2LongOpenHashMap(), new Long2LongOpenHashMap(), 0);

  /** The weight, in occurrences, of what the parts of two words say about the words. */
  private static final float PARTS_WEIGHT = 3;

  /** The weight, in occurrences, of the guess that two parts are unrelated. */
  private static final float CHANCE_WEIGHT = 1;

  /** Words this frequent speak for themselves. */
  private static final float FREQUENT = 60;

  /** A word that stands unchanged on both sides, as a number or a name does. */
  private static final float COPY = 100;

  private static final float FLOOR = 0.01f;

  /** How often a new word has no translation, and the weight of that guess in occurrences. */
  private static final float UNLINKED_PRIOR = 0.2f;

  private static final float UNLINKED_WEIGHT = 10;

  /** Below 1, or a word that found no partner at first would stop looking for one. */
  private static final float UNLINKED_TRUST = 0.5f;

  private final Long2FloatOpenHashMap links;
  private final Long2LongOpenHashMap sources;
  private final Long2LongOpenHashMap targets;
  private final float words;

  TranslationTable(
      Long2FloatOpenHashMap links,
      Long2LongOpenHashMap sources,
      Long2LongOpenHashMap targets,
      float words) {
    this.links = links;
    this.sources = sources;
    this.targets = targets;
    this.words = words;
  }

  static long key(long source, long target) {
    return source * 0x9E3779B97F4A7C15L + target;
  }

  /** The ratio for each source word and target word of a sentence pair. */
  Affinities affinities(Units source, Units target) {
    Seen from = new Seen(source, sources);
    Seen to = new Seen(target, targets);
    float[][] ratios = new float[source.size()][target.size()];
    for (int i = 0; i < source.size(); i++) {
      for (int j = 0; j < target.size(); j++) {
        boolean rare = Math.min(from.words[i], to.words[j]) < FREQUENT;
        float prior = rare ? partsRatio(from, i, to, j) : 0;
        float count = links.get(key(source.word(i), target.word(j)));
        float ratio = ratio(count, from.words[i], to.words[j], prior, PARTS_WEIGHT);
        ratios[i][j] = FLOOR + (source.word(i) == target.word(j) ? ratio + COPY : ratio);
      }
    }
    return new Affinities(ratios, from.unlinked, to.unlinked);
  }

  private float partsRatio(Seen from, int i, Seen to, int j) {
    float sum = 0;
    int count = 0;
    for (int p = from.units.firstPart(i); p < from.units.firstPart(i + 1); p++) {
      for (int q = to.units.firstPart(j); q < to.units.firstPart(j + 1); q++) {
        float linked = links.get(key(from.units.part(p), to.units.part(q)));
        sum += ratio(linked, from.parts[p], to.parts[q], 1, CHANCE_WEIGHT);
        count++;
      }
    }
    return sum / count;
  }

  /** The other occurrences of the rarer unit are the trials, smoothed towards a prior ratio. */
  private float ratio(float linked, float source, float target, float prior, float weight) {
    float trials = Math.max(0, Math.min(source, target) - 1);
    float partnerShare = Math.max(1, Math.max(source, target)) / Math.max(1, words);
    return (linked / partnerShare + weight * prior) / (trials + weight);
  }

  /** What the table knows of the units of one segment, looked up once. */
  private static final class Seen {
    final Units units;
    final float[] words;
    final float[] unlinked;
    final float[] parts;

    Seen(Units units, Long2LongOpenHashMap counts) {
      this.units = units;
      words = new float[units.size()];
      unlinked = new float[units.size()];
      parts = new float[units.partCount()];
      for (int i = 0; i < words.length; i++) {
        long packed = counts.get(units.word(i));
        words[i] = LinkCounts.first(packed);
        unlinked[i] =
            (UNLINKED_TRUST * LinkCounts.second(packed) + UNLINKED_WEIGHT * UNLINKED_PRIOR)
                / (words[i] + UNLINKED_WEIGHT);
      }
      for (int p = 0; p < parts.length; p++) {
        parts[p] = LinkCounts.first(counts.get(units.part(p)));
      }
    }
  }
}
