package org.termhood.output;

/** Keeps a user's text from being taken for structure or for a formula. */
public final class Cells {
  private Cells() {}

  /**
   * Puts a space for each control character and line end, and U+FFFD for what is no character. What
   * is left is one line, and legal in XML.
   */
  static String oneLine(String text) {
    char[] cleaned = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean control = Character.isISOControl(c) || c == '\u2028' || c == '\u2029';
      if (Character.isSurrogate(c) && Character.isSupplementaryCodePoint(text.codePointAt(i))) {
        i++;
      } else if (control || Character.isSurrogate(c) || c >= '\uFFFE') {
        cleaned = cleaned == null ? text.toCharArray() : cleaned;
        cleaned[i] = control ? ' ' : '\uFFFD';
      }
    }
    return cleaned == null ? text : new String(cleaned);
  }

  /** For a spreadsheet: an apostrophe goes before whatever begins as a formula does. */
  static String forSpreadsheet(String text) {
    String line = oneLine(text);
    return "=+-@".indexOf(first(line)) >= 0 ? "'" + line : line;
  }

  /**
   * For a script, which needs {@code @property} and {@code -OH} as they are. The apostrophe goes
   * only before what a spreadsheet could run (a call, a command or a link to another file), and
   * before a quotation mark, which would make it swallow the cells that follow.
   */
  public static String forScript(String text) {
    String line = oneLine(text);
    boolean guarded =
        switch (first(line)) {
          case '=', '"' -> true;
          case '+', '-', '@' -> line.chars().anyMatch(c -> c == '(' || c == '|' || c == '!');
          default -> false;
        };
    return guarded ? "'" + line : line;
  }

  private static char first(String line) {
    String stripped = line.stripLeading();
    return stripped.isEmpty() ? ' ' : stripped.charAt(0);
  }
}
