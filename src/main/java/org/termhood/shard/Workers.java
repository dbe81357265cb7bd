package org.termhood.shard;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;

/**
 * Runs work on a number of threads. The first failure stops the others and is thrown to the caller.
 */
public record Workers(int threads) {

  /** The work of one thread. */
  public interface Job {
    /**
     * Works until nothing is left.
     *
     * @param worker the number of this thread, from 0; thread 0 is the caller's
     * @param failed tells that another worker has failed, and this one should stop
     */
    void run(int worker, BooleanSupplier failed);
  }

  public Workers {
    if (threads < 1) {
      throw new IllegalArgumentException("At least one thread is needed");
    }
  }

  /** Runs the job on every thread, and returns when all have ended. */
  public void runAll(Job job) {
    AtomicReference<Throwable> failure = new AtomicReference<>();
    List<Thread> others = new ArrayList<>();
    for (int worker = 1; worker < threads; worker++) {
      int number = worker;
      Thread thread = new Thread(() -> attempt(job, number, failure), "termhood-worker-" + worker);
      thread.setDaemon(true);
      thread.start();
      others.add(thread);
    }
    attempt(job, 0, failure);
    try {
      for (Thread thread : others) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      failure.compareAndSet(null, new IllegalStateException("Interrupted", e));
    }
    if (failure.get() instanceof Error error) {
      throw error;
    }
    if (failure.get() instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /** The results of tasks 0 to {@code count - 1}, in that order. */
  public <U> List<U> each(int count, IntFunction<U> task) {
    AtomicReferenceArray<U> results = new AtomicReferenceArray<>(count);
    AtomicInteger next = new AtomicInteger();
    atMost(count)
        .runAll(
            (worker, failed) -> {
              for (int i = next.getAndIncrement();
                  i < count && !failed.getAsBoolean();
                  i = next.getAndIncrement()) {
                results.set(i, task.apply(i));
              }
            });
    List<U> ordered = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      ordered.add(results.get(i));
    }
    return ordered;
  }

  /** These workers, but no more of them than there are tasks. */
  public Workers atMost(int tasks) {
    return new Workers(Math.max(1, Math.min(threads, tasks)));
  }

  private static void attempt(Job job, int worker, AtomicReference<Throwable> failure) {
    try {
      job.run(worker, () -> failure.get() != null);
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
    }
  }
}
