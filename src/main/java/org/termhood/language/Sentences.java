package org.termhood.language;

import java.util.ArrayList;
import java.util.List;
import org.termhood.text.Characters;
import org.termhood.text.Span;

/** Splits text into sentences. */
final class Sentences {
  /** Longer stretches are cut, so that text without punctuation costs no more than any other. */
  private static final int MAX_LENGTH = 1000;

  private static final int MAX_PARAGRAPH = 20 * MAX_LENGTH;
  private static final String ENDS = "。！？!?";
  private static final String CLOSERS = "”’」』）)】》";

  private Sentences() {}

  static List<Span> chinese(String text) {
    List<Span> sentences = new ArrayList<>();
    int begin = 0;
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at++);
      boolean ends = !Characters.isHan(c) && ENDS.indexOf(c) >= 0;
      while (ends && at < text.length() && (ENDS + CLOSERS).indexOf(text.charAt(at)) >= 0) {
        at++;
      }
      if (ends || Characters.isBreak(c) || at == text.length()) {
        addBounded(text, begin, at, MAX_LENGTH, sentences);
        begin = at;
      }
    }
    return sentences;
  }

  static List<Span> english(String text) {
    List<Span> lines = new ArrayList<>();
    int begin = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || Characters.isBreak(text.charAt(at))) {
        addBounded(text, begin, at, MAX_PARAGRAPH, lines);
        begin = at;
      }
    }
    List<Span> sentences = new ArrayList<>();
    for (Span line : lines) {
      for (Span sentence : EnglishModels.sentences(line.of(text))) {
        addBounded(
            text,
            line.begin() + sentence.begin(),
            line.begin() + sentence.end(),
            MAX_LENGTH,
            sentences);
      }
    }
    return sentences;
  }

  private static void addBounded(String text, int begin, int end, int limit, List<Span> spans) {
    while (end - begin > limit) {
      int cut = begin + limit;
      while (cut > begin + limit / 2 && Character.isLetterOrDigit(text.charAt(cut - 1))) {
        cut--;
      }
      if (Character.isLowSurrogate(text.charAt(cut))) {
        cut--;
      }
      Span.addTrimmed(text, begin, cut, spans);
      begin = cut;
    }
    Span.addTrimmed(text, begin, end, spans);
  }
}
