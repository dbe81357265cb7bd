package org.termhood.review;

import org.jspecify.annotations.Nullable;

/**
 * One decision of a reviewer.
 *
 * @param extracted the term or pair as the run gave it
 * @param wanted what is to stand for it: itself if it is accepted, null if it is rejected
 */
public record Decision(Entry extracted, @Nullable Entry wanted) {

  public static Decision accept(Entry entry) {
    return new Decision(entry, entry);
  }

  public static Decision reject(Entry entry) {
    return new Decision(entry, null);
  }

  public boolean isCorrection() {
    return wanted != null && !wanted.equals(extracted);
  }

  Decision reversed() {
    return new Decision(extracted.reversed(), wanted == null ? null : wanted.reversed());
  }
}
