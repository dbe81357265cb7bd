package org.termhood.input;

import java.util.regex.Pattern;
import org.termhood.text.Characters;

/** One line of text, with what tells whether it was broken at a margin. */
record Line(String text) {
  private static final String SENTENCE_ENDS = "。！？.!?";
  private static final String CLOSERS = "”’\"')）」』】》";

  /** Chinese typesetting never opens a line with these, so the character before them moves too. */
  private static final String CLINGING = "，。、；：！？,.;:!?" + CLOSERS;

  private static final Pattern ITEM =
      Pattern.compile(
          "[•·●○■□◆▪◦‣※\uF0B7]|[-*+–—>#|]+\\s|[-=*_]{3}|\\d{1,2}(\\.\\d{1,2}){0,5}[.)）、．](?!\\d)"
              + "|\\d{1,2}(\\.\\d{1,2}){1,5}\\s+[\\p{Lu}\\p{IsHan}]|[(（\\[]\\d{1,3}[)）\\]]\\s*[\\p{Lu}\\p{IsHan}]"
              + "|\\(?[a-z]\\)\\s|[(（][一二三四五六七八九十]+[)）]|[一二三四五六七八九十]+、|[①-⑳]"
              + "|第[一二三四五六七八九十百千零\\d]+[编章节節条條]\\s");

  Line {
    text = text.stripTrailing();
  }

  /** Whether a character takes two columns, and needs no space beside it. */
  static boolean isWide(char c) {
    return c >= 0x2E80
        && (c < 0xA000 || (c >= 0xD800 && c < 0xFB00) || (c >= 0xFE30 && c <= 0xFF60));
  }

  /** The width of a stretch, where a Chinese character counts as one or as two. */
  static int width(String text, int begin, int end, int wide) {
    int width = end - begin;
    for (int i = begin; wide > 1 && i < end; i++) {
      width += isWide(text.charAt(i)) ? 1 : 0;
    }
    return width;
  }

  int width(int wide) {
    return width(text, 0, text.length(), wide);
  }

  /**
   * The width of the least that could have stayed on the line before, with a space if it needs one.
   */
  int firstWordWidth(int wide) {
    int begin = indent();
    int end = begin + 1;
    boolean spaced = !isWide(first());
    while (end < text.length()
        && (spaced
            ? text.charAt(end) != ' ' && !isWide(text.charAt(end))
            : CLINGING.indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    return width(text, begin, end, wide) + (spaced ? 1 : 0);
  }

  boolean isBlank() {
    return text.isEmpty();
  }

  int indent() {
    int indent = 0;
    while (indent < text.length() - 1 && Characters.isSpace(text.charAt(indent))) {
      indent++;
    }
    return indent;
  }

  char first() {
    return text.charAt(indent());
  }

  char last() {
    return text.charAt(text.length() - 1);
  }

  boolean isChinese() {
    return 4 * (width(2) - text.length()) > text.length();
  }

  boolean endsSentence() {
    int end = text.length();
    while (end > 1 && CLOSERS.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return SENTENCE_ENDS.indexOf(text.charAt(end - 1)) >= 0;
  }

  /** Whether the line opens with a bullet, a number or another mark of a list item or a heading. */
  boolean opensItem() {
    return ITEM.matcher(text).region(indent(), text.length()).lookingAt();
  }

  /** Whether the next line could be the rest of this one's sentence, whatever their lengths. */
  boolean mayContinueIn(Line next) {
    if (isBlank() || next.isBlank()) {
      return false;
    }
    boolean lowerCase = Character.isLowerCase(next.first()) && !isWide(last());
    return (lowerCase || (!endsSentence() && "：；".indexOf(last()) < 0))
        && text.indexOf('\t', indent()) < 0
        && (lowerCase || next.indent() <= indent() || opensItem())
        && !next.opensItem();
  }
}
