package org.termhood.crf.feature;

import static org.termhood.crf.chain.Observations.key;

import org.termhood.crf.chain.Observations;
import org.termhood.text.Characters;
import org.termhood.text.Folding;

/** Features of how the units in a window are written: themselves, their affixes, their shapes. */
final class Spelling {
  private Spelling() {}

  static void observeChinese(Units units, Observations observations) {
    long[] characters = units.stems();
    observations.each("unit", characters, -2, -1, 0, 1, 2);
    for (int first = -2; first <= 1; first++) {
      observations.joint("unit", characters, first, first + 1);
    }
    observations.joint("unit", characters, -1, 1);
    observations.joint("shape", shapes(units), -1, 0, 1);
    long[] firsts = units.eachWord(word -> key(prefix(Folding.fold(word.text()), 1)));
    long[] lasts = units.eachWord(word -> key(suffix(Folding.fold(word.text()), 1)));
    observations.each("first character", units.ofWords(firsts, 0), 0);
    observations.each("last character", units.ofWords(lasts, 0), 0);
    observations.each("next last character", units.ofWords(lasts, 1), 0);
  }

  static void observeEnglish(Units units, Observations observations) {
    long[] stems = units.stems();
    observations.each("unit", stems, -2, -1, 0, 1, 2);
    observations.joint("unit", stems, -1, 0);
    observations.joint("unit", stems, 0, 1);
    for (int length : new int[] {3, 4, 5, 6}) {
      observations.each(
          "prefix " + length, units.column(at -> key(prefix(units.folded(at), length))), 0);
    }
    for (int length : new int[] {2, 4, 5}) {
      observations.each("suffix " + length, suffixes(units, length), 0);
    }
    observations.each("suffix 3", suffixes(units, 3), -1, 0, 1);
    observations.each("shape", shapes(units), -1, 0, 1);
  }

  private static long[] suffixes(Units units, int length) {
    return units.column(at -> key(suffix(units.folded(at), length)));
  }

  private static long[] shapes(Units units) {
    return units.column(at -> key(shape(units.written(at))));
  }

  private static String prefix(String text, int length) {
    return text.substring(0, Math.min(length, text.length()));
  }

  private static String suffix(String text, int length) {
    return text.substring(Math.max(0, text.length() - length));
  }

  /** {@code Wi-Fi} has the shape {@code Aa-Aa}, and {@code 3D打印} has {@code 0A字}. */
  static String shape(String word) {
    StringBuilder shape = new StringBuilder();
    for (int i = 0; i < word.length(); i += Character.charCount(word.codePointAt(i))) {
      char kind = kind(word.codePointAt(i));
      if (shape.isEmpty() || shape.charAt(shape.length() - 1) != kind) {
        shape.append(kind);
      }
    }
    return shape.toString();
  }

  private static char kind(int c) {
    if (Characters.isHan(c)) {
      return '字';
    }
    if (Character.isLetter(c)) {
      return Character.isUpperCase(c) ? 'A' : 'a';
    }
    return Character.isDigit(c) ? '0' : Character.isBmpCodePoint(c) ? Folding.fold((char) c) : '*';
  }
}
