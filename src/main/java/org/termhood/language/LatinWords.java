package org.termhood.language;

import java.util.ArrayList;
import java.util.List;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.Span;

/**
 * Finds words in spaced scripts. Unlike a treebank tokenizer it keeps what terms are made of whole:
 * {@code doubly-fed}, {@code C++}, {@code 802.11n}, {@code max_depth}.
 */
final class LatinWords {
  private LatinWords() {}

  static List<Span> tokens(String sentence) {
    List<Span> tokens = new ArrayList<>();
    int at = 0;
    while (at < sentence.length()) {
      int end = tokenEnd(sentence, at);
      if (!Characters.isSpace(sentence.charAt(at))) {
        tokens.add(new Span(at, end));
      }
      at = end;
    }
    return tokens;
  }

  /** Where the word, clitic or single symbol that begins at this offset ends. */
  static int tokenEnd(String text, int begin) {
    if (isPossessive(text, begin)) {
      return begin + 2;
    }
    if (!Characters.isAlphanumeric(text.charAt(begin))) {
      return begin + Character.charCount(text.codePointAt(begin));
    }
    int end = begin + 1;
    while (end < text.length()
        && (Characters.isAlphanumeric(text.charAt(end)) || joins(text, end))) {
      end++;
    }
    int marked = end;
    while (at(text, marked) == '+' || at(text, marked) == '#') {
      marked++;
    }
    boolean suffix = marked - end <= 2 && !Characters.isAlphanumeric(at(text, marked));
    return suffix && Characters.hasLetter(text, begin, end) ? marked : end;
  }

  private static boolean joins(String text, int offset) {
    char before = at(text, offset - 1);
    char after = at(text, offset + 1);
    if (!Characters.isAlphanumeric(after)) {
      return false;
    }
    return switch (at(text, offset)) {
      case '-', '_', '&' -> true;
      case '\'' -> !isPossessive(text, offset);
      case ',' ->
          text.charAt(offset) == ',' && Character.isDigit(before) && Character.isDigit(after);
      // A capital after a lower-case letter is a sentence that lost its space.
      case '.' ->
          !(Character.isLowerCase(text.charAt(offset - 1))
              && Character.isUpperCase(text.charAt(offset + 1)));
      default -> false;
    };
  }

  private static boolean isPossessive(String text, int offset) {
    return at(text, offset) == '\''
        && at(text, offset + 1) == 's'
        && Characters.isAlphanumeric(at(text, offset - 1))
        && !Characters.isAlphanumeric(at(text, offset + 2));
  }

  private static char at(String text, int offset) {
    return offset < 0 || offset >= text.length() ? ' ' : Folding.fold(text.charAt(offset));
  }
}
