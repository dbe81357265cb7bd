package org.termhood.crf;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.termhood.text.Span;

/**
 * Precision, recall and F1 on exact spans. A measure that has nothing to divide by is 0.
 *
 * @param right the spans that were both found and wanted
 */
public record SpanScore(long right, long found, long wanted) {
  public static final SpanScore NONE = new SpanScore(0, 0, 0);

  /** Compares the spans that were found in one text with those that were wanted. */
  public static SpanScore of(Collection<Span> found, Collection<Span> wanted) {
    Set<Span> gold = new HashSet<>(wanted);
    return new SpanScore(found.stream().filter(gold::contains).count(), found.size(), gold.size());
  }

  /** The score on both texts together. */
  public SpanScore plus(SpanScore other) {
    return new SpanScore(right + other.right, found + other.found, wanted + other.wanted);
  }

  public double precision() {
    return (double) right / Math.max(1, found);
  }

  public double recall() {
    return (double) right / Math.max(1, wanted);
  }

  public double f1() {
    return 2.0 * right / Math.max(1, found + wanted);
  }
}
