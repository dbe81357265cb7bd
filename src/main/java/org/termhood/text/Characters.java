package org.termhood.text;

/** The classes of character that decide where a word or a term can begin and end. */
public final class Characters {
  private Characters() {}

  /** Whether the code point is a Chinese character. */
  public static boolean isHan(int c) {
    return (c >= 0x3400 && c <= 0x9FFF && (c < 0x4DC0 || c > 0x4DFF))
        || (c >= 0xF900 && c <= 0xFAFF)
        || (c >= 0x20000 && c <= 0x323AF)
        || c == 0x3007;
  }

  /** Whether the code point belongs to a word of a script that puts spaces between its words. */
  public static boolean isAlphanumeric(int c) {
    return !isHan(c) && (Character.isLetterOrDigit(c) || (c >= 0x300 && c <= 0x36F) || c == 0xAD);
  }

  /** White space, with the no-break and zero-width spaces and the control characters. */
  public static boolean isSpace(int c) {
    return c <= ' '
        || (c >= 0x7F && c <= 0xA0)
        || (c >= 0x2000 && c <= 0x200B)
        || c == 0x2028
        || c == 0x2029
        || c == 0x202F
        || c == 0x3000
        || c == 0xFEFF;
  }

  /** A line end, or a tab: text on its two sides is never one phrase. */
  public static boolean isBreak(int c) {
    return (c >= '\t' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  /** Whether a cut at this offset would fall inside a Latin word, a number or a surrogate pair. */
  public static boolean splitsWord(CharSequence text, int offset) {
    if (offset <= 0 || offset >= text.length()) {
      return false;
    }
    char after = text.charAt(offset);
    return Character.isLowSurrogate(after)
        || (isAlphanumeric(after) && isAlphanumeric(text.charAt(offset - 1)));
  }

  /** Whether the stretch holds a letter of any script. */
  public static boolean hasLetter(CharSequence text, int begin, int end) {
    for (int i = begin; i < end; i++) {
      if (Character.isLetter(Character.codePointAt(text, i))) {
        return true;
      }
    }
    return false;
  }
}
