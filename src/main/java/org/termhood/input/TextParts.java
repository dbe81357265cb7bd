package org.termhood.input;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.termhood.text.Characters;

/** Cuts a stream of text into pieces of bounded length, at the least harmful place. */
final class TextParts {
  static final int MAX_LENGTH = 250_000;

  private final Reader text;
  private char[] buffer = new char[8192];
  private int length;

  TextParts(Reader text) {
    this.text = text;
  }

  /** The next piece, or null after the last. */
  @Nullable String next() throws IOException {
    length = fill(text, buffer, length);
    while (length == buffer.length && length <= MAX_LENGTH) {
      buffer = Arrays.copyOf(buffer, Math.min(4 * length, MAX_LENGTH + 1));
      length = fill(text, buffer, length);
    }
    if (length == 0) {
      return null;
    }
    int cut = length <= MAX_LENGTH ? length : cut();
    String piece = new String(buffer, 0, cut);
    length -= cut;
    System.arraycopy(buffer, cut, buffer, 0, length);
    return piece;
  }

  /** Reads until the buffer is full or the text ends, and returns how much the buffer holds. */
  static int fill(Reader text, char[] buffer, int filled) throws IOException {
    int read = 0;
    while (filled < buffer.length && read >= 0) {
      read = text.read(buffer, filled, buffer.length - filled);
      filled += Math.max(read, 0);
    }
    return filled;
  }

  /** A line end may be a mere wrap, so one that also ends a sentence is tried first. */
  private int cut() {
    IntPredicate[] places = {
      at -> endsLine(at) && endsSentence(buffer[at - 2] == '\r' ? at - 2 : at - 1),
      this::endsLine,
      this::endsSentence,
      at -> !Character.isLetterOrDigit(buffer[at - 1]) && !Character.isSurrogate(buffer[at - 1]),
      at -> !Character.isLowSurrogate(buffer[at])
    };
    for (IntPredicate place : places) {
      for (int at = MAX_LENGTH; at > MAX_LENGTH / 2; at--) {
        if (place.test(at)) {
          return at;
        }
      }
    }
    return MAX_LENGTH;
  }

  private boolean endsLine(int at) {
    return buffer[at - 1] == '\n' || (buffer[at - 1] == '\r' && buffer[at] != '\n');
  }

  private boolean endsSentence(int at) {
    char last = buffer[at - 1];
    return "。！？\n".indexOf(last) >= 0
        || (".!?".indexOf(last) >= 0 && Characters.isSpace(buffer[at]));
  }
}
