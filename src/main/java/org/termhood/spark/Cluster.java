package org.termhood.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkFiles;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.apache.uima.UIMAException;
import org.jspecify.annotations.Nullable;
import org.termhood.cli.Failure;
import org.termhood.shard.Shards;
import org.termhood.text.InputException;
import scala.Tuple2;

/**
 * What both jobs do on Spark: read files in pieces, spread the pieces evenly, and run UIMA on them.
 */
final class Cluster implements AutoCloseable {
  private static final long PARTITION_BYTES = 128L << 20;

  /** Gives the pieces of a file one by one, and then null. */
  interface Pieces<P> {
    @Nullable P next();
  }

  /** Opens a file on an executor. */
  interface Opener<F, P> extends Serializable {
    Pieces<P> open(F file, Configuration hadoop);
  }

  /** Analyses pieces in one partition. */
  interface Analyser<P, T> extends AutoCloseable {
    T analyse(P piece) throws UIMAException;

    @Override
    void close();
  }

  private final JavaSparkContext spark =
      new JavaSparkContext(new SparkConf().setIfMissing("spark.app.name", "Termhood"));
  private final CollectionAccumulator<String> faults =
      spark.sc().collectionAccumulator("unreadable files");

  Configuration hadoop() {
    return spark.hadoopConfiguration();
  }

  /**
   * Sends a small file at a Hadoop path to every executor, and returns the name for {@link
   * #shipped}.
   */
  @Nullable String ship(@Nullable String location) throws IOException {
    if (location == null) {
      return null;
    }
    HadoopFile file = HadoopFile.find(List.of(location), hadoop()).get(0);
    spark.addFile(file.uri());
    return file.path().getName();
  }

  /** Where a file from {@link #ship} lies on this machine. */
  static @Nullable String shipped(@Nullable String name) {
    return name == null ? null : SparkFiles.get(name);
  }

  /**
   * Reads the files and analyses their pieces.
   *
   * @param id a name for each piece, by which it is sent to its partition
   */
  <F, P, T> SparkShards<T> analyse(
      List<F> files,
      long bytes,
      Opener<F, P> opener,
      Shards.Step<P, String> id,
      Shards.Start<Analyser<P, T>> analysers) {
    int partitions = (int) Math.max(spark.defaultParallelism(), bytes / PARTITION_BYTES);
    Broadcast<SerializableConfiguration> hadoop =
        spark.broadcast(new SerializableConfiguration(hadoop()));
    CollectionAccumulator<String> unreadable = faults;
    JavaRDD<P> pieces =
        spark
            .parallelize(files, Math.max(1, Math.min(files.size(), partitions)))
            .flatMap(file -> read(() -> opener.open(file, hadoop.value().value()), unreadable))
            .mapToPair(piece -> new Tuple2<>(id.apply(piece), piece))
            .partitionBy(new HashPartitioner(partitions))
            .values();
    return new SparkShards<>(
        pieces.mapPartitions(
            partition -> {
              Analyser<P, T> analyser = analysers.create();
              TaskContext.get()
                  .addTaskCompletionListener((TaskCompletionListener) task -> analyser.close());
              return Stream.generate(() -> next(partition, analyser, unreadable))
                  .takeWhile(Objects::nonNull)
                  .iterator();
            }));
  }

  /** Pieces whose file is closed after the last, or on a fault. */
  static <P> Pieces<P> closing(Pieces<P> pieces, Runnable close) {
    return () -> {
      P piece = null;
      try {
        piece = pieces.next();
        return piece;
      } finally {
        if (piece == null) {
          close.run();
        }
      }
    };
  }

  private static <P> Iterator<P> read(
      Supplier<Pieces<P>> file, CollectionAccumulator<String> unreadable) {
    Pieces<P> pieces = attempt(file, unreadable);
    return pieces == null
        ? Collections.emptyIterator()
        : Stream.generate(() -> attempt(pieces::next, unreadable))
            .takeWhile(Objects::nonNull)
            .iterator();
  }

  private static <P, T> @Nullable T next(
      Iterator<P> pieces, Analyser<P, T> analyser, CollectionAccumulator<String> unreadable) {
    while (pieces.hasNext()) {
      try {
        return analyser.analyse(pieces.next());
      } catch (InputException e) {
        unreadable.add(e.getMessage());
      } catch (UIMAException e) {
        throw new IllegalStateException(e);
      }
    }
    return null;
  }

  private static <T> @Nullable T attempt(
      Supplier<T> step, CollectionAccumulator<String> unreadable) {
    try {
      return step.get();
    } catch (InputException e) {
      unreadable.add(e.getMessage());
      return null;
    }
  }

  /** Notes a file that the driver found it cannot read. */
  void skip(InputException fault) {
    faults.add(fault.getMessage());
  }

  /** Fails if nothing could be read, so that no empty result replaces an earlier one. */
  void require(SparkShards<?> read) {
    if (read.size() == 0) {
      throw new InputException(
          new TreeSet<>(faults.value()).stream().findFirst().orElse("the input holds no text"));
    }
  }

  /** Names the files that were passed over, and returns the exit code. */
  int finish() {
    return Failure.reportSkipped(new TreeSet<>(faults.value()));
  }

  @Override
  public void close() {
    spark.stop();
  }
}
