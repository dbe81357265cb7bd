package org.termhood.cli;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Shows on standard error how far a stage has come: on one rewritten line in a terminal, and as a
 * line every few seconds in a log. Any thread may report a step.
 */
public final class Progress implements AutoCloseable {
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no other way to ask.
  private static final boolean TERMINAL = System.console() != null;

  private static final long INTERVAL_NANOS = TERMINAL ? 200_000_000L : 5_000_000_000L;

  private final String stage;
  private final String unit;
  private final long total;
  private final long started = System.nanoTime();
  private final AtomicLong done = new AtomicLong();
  private final AtomicLong shown = new AtomicLong(started);

  /**
   * Begins a stage.
   *
   * @param total the number of steps, or 0 if it is not known
   */
  public Progress(String stage, long total, String unit) {
    this.stage = stage;
    this.total = total;
    this.unit = unit;
  }

  /** Reports one more step. */
  public void step() {
    done.incrementAndGet();
    long last = shown.get();
    long now = System.nanoTime();
    if (now - last > INTERVAL_NANOS && shown.compareAndSet(last, now)) {
      show(TERMINAL ? "" : "\n");
    }
  }

  @Override
  public void close() {
    if (done.get() > 0) {
      show("\n");
    }
  }

  private void show(String end) {
    long count = done.get();
    String of = total > count ? String.format(Locale.ROOT, " of %,d", total) : "";
    double seconds = (System.nanoTime() - started) / 1e9;
    System.err.print(
        String.format(
            Locale.ROOT,
            "%s%s: %,d%s %s, %.1f s%s",
            TERMINAL ? "\r\033[K" : "",
            stage,
            count,
            of,
            unit,
            seconds,
            end));
  }
}
