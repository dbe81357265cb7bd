package org.termhood.shard;

import java.io.Serializable;
import java.util.List;

/**
 * An unordered collection of parts, which need not fit in this process's memory. The parts, the
 * functions, what they capture and what they return must all be serialisable. Closing frees the
 * parts.
 *
 * @param <T> the type of a part, which must not change once it is made
 */
public interface Shards<T> extends AutoCloseable {

  /** A function that can be sent to another machine. */
  interface Step<T, U> extends Serializable {
    U apply(T part);
  }

  /** Makes an empty total. */
  interface Start<A> extends Serializable {
    A create();
  }

  /** Adds a part, or another total, to a total. */
  interface Add<A, T> extends Serializable {
    void to(A total, T part);
  }

  /** Computes a new part from each part, once. */
  <U> Shards<U> map(Step<T, U> step);

  /**
   * Brings the parts with equal keys together, in no fixed order, and makes one part of each group.
   */
  <U> Shards<U> group(Step<T, String> key, Step<List<T>, U> combine);

  /** Adds every part to a total. Each worker has its own, and they are merged in no fixed order. */
  <A> A fold(Start<A> start, Add<A, T> add, Add<A, A> merge);

  /**
   * Runs independent tasks on the same workers, and gives their results in the order of the tasks.
   */
  <S, U> List<U> run(List<S> tasks, Step<S, U> step);

  @Override
  void close();
}
