package org.termhood.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * Folds case, width and Traditional characters, one character for one, so that an offset into the
 * folded text is an offset into the original.
 */
public final class Folding {
  private static final char[] TABLE = table();

  private Folding() {}

  /** The folded form of one character. */
  public static char fold(char c) {
    return TABLE[c];
  }

  /** The folded text, of the same length. */
  public static String fold(String text) {
    char[] folded = text.toCharArray();
    boolean changed = false;
    for (int i = 0; i < folded.length; i++) {
      char c = folded[i];
      folded[i] = c == '著' && isAspectMarker(text, i) ? '着' : TABLE[c];
      changed |= folded[i] != c;
    }
    return changed ? new String(folded) : text;
  }

  /** A 64-bit digest of a stretch of text, folded. */
  public static long digest(String text, int begin, int end) {
    long digest = 1;
    for (int at = begin; at < end; at++) {
      digest = TermKey.mix(digest, TABLE[text.charAt(at)]);
    }
    return digest;
  }

  /** Traditional text writes 著 for two Simplified characters; its neighbours tell which. */
  private static boolean isAspectMarker(String text, int at) {
    boolean endsWord = at > 0 && "显名原土卓编专巨论所昭合译遗".indexOf(TABLE[text.charAt(at - 1)]) >= 0;
    boolean opensWord =
        at + 1 < text.length() && "名作称述书录者".indexOf(TABLE[text.charAt(at + 1)]) >= 0;
    return !endsWord && !opensWord;
  }

  private static char[] table() {
    char[] table = new char[Character.MAX_VALUE + 1];
    for (int i = 0; i < table.length; i++) {
      char c = (char) i;
      if (Characters.isSpace(c) && !Characters.isBreak(c)) {
        table[i] = ' ';
      } else {
        table[i] =
            Characters.isHan(c)
                ? c
                : Character.toLowerCase(c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c);
      }
    }
    // HanLP's conversion dictionary, and not its CharTable, which also turns 猛 into 勐.
    try (InputStream in =
        Objects.requireNonNull(Folding.class.getResourceAsStream("/data/dictionary/tc/t2s.txt"))) {
      for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().toList()) {
        if (line.length() == 3 && Characters.isHan(line.charAt(0))) {
          table[line.charAt(0)] = line.charAt(2);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String from = "妳麽徵祇\u2010\u2011\u2019";
    String to = "你么征只--'";
    for (int i = 0; i < from.length(); i++) {
      table[from.charAt(i)] = to.charAt(i);
    }
    return table;
  }
}
