package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import org.termhood.shard.Shards;
import org.termhood.shard.Sums;

/** Adds up counts. */
final class Counts {
  private Counts() {}

  static void merge(Long2LongOpenHashMap total, Long2LongOpenHashMap other) {
    // Copying a large open-addressed table into a small one, in table order, is quadratic.
    total.ensureCapacity(Math.max(total.size(), other.size()));
    Long2LongMaps.fastForEach(other, e -> total.addTo(e.getLongKey(), e.getLongValue()));
  }

  static <T> long sum(Shards<T> shards, Shards.Step<T, Long> count) {
    return shards.fold(() -> new long[1], (sum, part) -> sum[0] += count.apply(part), Sums::add)[0];
  }
}
