package org.termhood.shard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Shards on the threads of this process. {@link Sized} parts beyond a memory budget wait in a
 * temporary file, so that the heap does not grow with the corpus.
 *
 * @param <T> the type of a part
 */
public final class LocalShards<T> implements Shards<T> {
  private final Workers workers;
  private final long budget;
  private final List<Supplier<T>> parts = Collections.synchronizedList(new ArrayList<>());
  private long held;
  private @Nullable SpillFile spill;

  /** Empty shards that may keep up to a fifth of the heap. */
  public LocalShards(int threads) {
    this(threads, Runtime.getRuntime().maxMemory() / 5);
  }

  /** Empty shards that keep up to {@code budget} bytes of sized parts in memory. */
  public LocalShards(int threads, long budget) {
    this.workers = new Workers(threads);
    this.budget = budget;
  }

  /** Shards of the given parts. */
  public static <T> LocalShards<T> of(List<T> parts, int threads) {
    LocalShards<T> shards = new LocalShards<>(threads);
    parts.forEach(shards::add);
    return shards;
  }

  /** Adds a part. Any thread may call this, until the first computation begins. */
  public void add(T part) {
    long bytes = part instanceof Sized sized ? sized.bytes() : 0;
    SpillFile file = reserve(bytes);
    parts.add(file == null ? () -> part : file.store(part, bytes));
  }

  private synchronized @Nullable SpillFile reserve(long bytes) {
    if (held + bytes <= budget) {
      held += bytes;
      return null;
    }
    if (spill == null) {
      spill = new SpillFile();
    }
    return spill;
  }

  @Override
  public <U> Shards<U> map(Step<T, U> step) {
    return derive(parts, part -> step.apply(part.get()));
  }

  @Override
  public <U> Shards<U> group(Step<T, String> key, Step<List<T>, U> combine) {
    List<String> keys = workers.each(parts.size(), i -> key.apply(parts.get(i).get()));
    Map<String, List<Supplier<T>>> groups = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      groups.computeIfAbsent(keys.get(i), k -> new ArrayList<>()).add(parts.get(i));
    }
    return derive(
        new ArrayList<>(groups.values()),
        group -> combine.apply(group.stream().map(Supplier::get).toList()));
  }

  private <S, U> Shards<U> derive(List<S> sources, Step<S, U> step) {
    LocalShards<U> derived = new LocalShards<>(workers.threads(), budget / 2);
    workers.each(
        sources.size(),
        i -> {
          derived.add(step.apply(sources.get(i)));
          return i;
        });
    return derived;
  }

  @Override
  public <A> A fold(Start<A> start, Add<A, T> add, Add<A, A> merge) {
    List<A> totals = Collections.synchronizedList(new ArrayList<>());
    AtomicInteger next = new AtomicInteger();
    int count = parts.size();
    workers
        .atMost(count)
        .runAll(
            (worker, failed) -> {
              A total = start.create();
              for (int i = next.getAndIncrement();
                  i < count && !failed.getAsBoolean();
                  i = next.getAndIncrement()) {
                add.to(total, parts.get(i).get());
              }
              totals.add(total);
            });
    A total = totals.remove(0);
    while (!totals.isEmpty()) {
      merge.to(total, totals.remove(0));
    }
    return total;
  }

  @Override
  public <S, U> List<U> run(List<S> tasks, Step<S, U> step) {
    return workers.each(tasks.size(), i -> step.apply(tasks.get(i)));
  }

  @Override
  public synchronized void close() {
    parts.clear();
    if (spill != null) {
      spill.close();
    }
  }
}
