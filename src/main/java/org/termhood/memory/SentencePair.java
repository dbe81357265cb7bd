package org.termhood.memory;

import java.io.Serializable;

/**
 * A segment and its translation, each as one line of plain text.
 *
 * @param line the line or row of its file at which it begins, from 1
 */
public record SentencePair(int line, String source, String target) implements Serializable {

  /** The most characters that one side may have: about three pages. */
  public static final int MAX_LENGTH = 10_000;
}
