package org.termhood.align;

import org.jspecify.annotations.Nullable;
import org.termhood.review.Decisions;

/**
 * What to align with, and how much of the result to keep.
 *
 * @param top the number of pairs; 0 for all, null to cut where the aligner stops being sure
 * @param threshold the least score of a pair, or null
 * @param maxTermhoodRatio how many times the termhood of one side may exceed that of the other
 * @param minFrequency the fewest sentence pairs that must hold a pair; null for the aligner's own
 * @param forReview whether to keep rows below the cut and reasons and several examples for each
 */
public record AlignmentSettings(
    Aligner aligner,
    @Nullable Integer top,
    @Nullable Double threshold,
    double maxTermhoodRatio,
    @Nullable Integer minFrequency,
    boolean forReview,
    Decisions decisions) {

  /** The most rows in a glossary, however large the corpus. */
  public static final int MAX_ROWS = 500_000;

  /** The given aligner and number of pairs, and nothing else changed. */
  public static AlignmentSettings of(Aligner aligner, @Nullable Integer top) {
    return new AlignmentSettings(
        aligner, top, null, Double.POSITIVE_INFINITY, null, false, Decisions.NONE);
  }

  /** The most rows that the cut can keep. */
  int limit() {
    return top == null || top == 0 ? MAX_ROWS : Math.min(top, MAX_ROWS);
  }
}
