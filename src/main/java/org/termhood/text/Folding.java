package org.termhood.text;

import com.hankcs.hanlp.dictionary.other.CharTable;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;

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
    // HanLP's table also rewrites characters that Simplified text uses (猛 to 勐, 脊 to 嵴).
    CharsetEncoder simplified = Charset.forName("GB2312").newEncoder();
    for (int i = 0; i < table.length; i++) {
      char c = (char) i;
      if (Characters.isHan(c)) {
        char converted = CharTable.CONVERT[c];
        boolean traditional =
            converted != c && Characters.isHan(converted) && !simplified.canEncode(c);
        table[i] = traditional ? converted : c;
      } else if (Characters.isSpace(c) && !Characters.isBreak(c)) {
        table[i] = ' ';
      } else {
        table[i] = Character.toLowerCase(c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c);
      }
    }
    String from = "後於麽徵週佈祇\u2010\u2011\u2019";
    String to = "后于么征周布只--'";
    for (int i = 0; i < from.length(); i++) {
      table[from.charAt(i)] = to.charAt(i);
    }
    return table;
  }
}
