package org.termhood.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.termhood.shard.Shards;
import scala.Tuple2;

/**
 * Shards as a persisted RDD. Functions are broadcast, because they capture large tables that each
 * executor should unpack once. Every step is deterministic, so Spark can redo what a lost worker
 * held.
 *
 * @param <T> the type of a part
 */
public final class SparkShards<T> implements Shards<T> {
  /**
   * Totals are merged on the executors, this many at a time, until no more are left for the driver.
   */
  private static final int FAN_IN = 4;

  private final JavaSparkContext spark;
  private final JavaRDD<T> parts;
  private final long size;

  /** Computes the parts and keeps them, in memory or on the executors' disks. */
  public SparkShards(JavaRDD<T> parts) {
    this.spark = JavaSparkContext.fromSparkContext(parts.context());
    this.parts = parts.persist(StorageLevel.MEMORY_AND_DISK());
    size = this.parts.count();
  }

  /** The number of parts. */
  public long size() {
    return size;
  }

  /** The parts that have a property. */
  public SparkShards<T> filter(Step<T, Boolean> wanted) {
    return new SparkShards<>(parts.filter(wanted::apply));
  }

  @Override
  public <U> Shards<U> map(Step<T, U> step) {
    Broadcast<Step<T, U>> shared = spark.broadcast(step);
    return new SparkShards<>(parts.map(part -> shared.value().apply(part)));
  }

  @Override
  public <U> Shards<U> group(Step<T, String> key, Step<List<T>, U> combine) {
    return new SparkShards<>(
        parts
            .groupBy(key::apply, parts.getNumPartitions())
            .map(
                group -> {
                  List<T> members = new ArrayList<>();
                  group._2().forEach(members::add);
                  return combine.apply(members);
                }));
  }

  @Override
  public <A> A fold(Start<A> start, Add<A, T> add, Add<A, A> merge) {
    Broadcast<Tuple2<Start<A>, Add<A, T>>> shared = spark.broadcast(new Tuple2<>(start, add));
    JavaRDD<A> totals =
        parts.mapPartitions(
            partition -> {
              A total = shared.value()._1().create();
              partition.forEachRemaining(part -> shared.value()._2().to(total, part));
              return List.of(total).iterator();
            });
    Function2<A, A, A> merged =
        (total, more) -> {
          merge.to(total, more);
          return total;
        };
    while (totals.getNumPartitions() > FAN_IN) {
      int fewer = (totals.getNumPartitions() + FAN_IN - 1) / FAN_IN;
      totals =
          totals
              .mapPartitionsWithIndex(
                  (index, total) ->
                      total.hasNext()
                          ? List.of(new Tuple2<>(index % fewer, total.next())).iterator()
                          : Collections.<Tuple2<Integer, A>>emptyIterator(),
                  false)
              .mapToPair(pair -> pair)
              .reduceByKey(merged, fewer)
              .values();
    }
    A total = totals.reduce(merged);
    shared.destroy();
    return total;
  }

  @Override
  public <S, U> List<U> run(List<S> tasks, Step<S, U> step) {
    Broadcast<Step<S, U>> shared = spark.broadcast(step);
    List<U> results =
        spark
            .parallelize(tasks, Math.max(1, Math.min(tasks.size(), spark.defaultParallelism())))
            .map(task -> shared.value().apply(task))
            .collect();
    shared.destroy();
    return results;
  }

  @Override
  public void close() {
    parts.unpersist(false);
  }
}
