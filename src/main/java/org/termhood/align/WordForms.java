package org.termhood.align;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.termhood.text.TermKey;
import org.termhood.text.WordClass;

/**
 * Chinese has one word where English has normalize, normalized and normalization. Those are one
 * translation, and a glossary cites the noun or the plain verb.
 */
final class WordForms {
  private static final List<String> ENDINGS =
      List.of(
          "ational", "ional", "ation", "ating", "ated", "ally", "ment", "ate", "ion", "ing", "ed",
          "ly", "al", "e");
  private static final int LEAST_STEM = 3;
  private static final double INFLECTED = 0.2;
  private static final double MODIFIER = 0.4;
  private static final Pattern ACRONYM = Pattern.compile("[A-Z][A-Za-z]{0,6}[A-Z]s?");

  private WordForms() {}

  /** A key that the forms of a phrase's last word share. */
  static long family(String phrase) {
    String key = TermKey.of(phrase);
    int end = key.length();
    for (String ending : ENDINGS) {
      if (key.endsWith(ending) && key.length() - ending.length() >= LEAST_STEM) {
        end -= ending.length();
        break;
      }
    }
    boolean doubled =
        end > LEAST_STEM && key.charAt(end - 1) == key.charAt(end - 2) && key.charAt(end - 1) < 128;
    long digest = 0;
    for (int i = 0; i < (doubled ? end - 1 : end); i++) {
      digest = TermKey.mix(digest, key.charAt(i));
    }
    return digest;
  }

  /**
   * How far an occurrence speaks for its form as the one to cite, up to 1. A participle or an
   * adverb hardly does, nor does a word that modifies the next noun.
   */
  static double citability(Segment segment, Phrase phrase) {
    int last = phrase.last();
    String word = segment.word(last);
    WordClass wordClass = segment.wordClass(last);
    if (wordClass == WordClass.VERB
        ? word.endsWith("ed") || word.endsWith("ing")
        : wordClass == WordClass.ADVERB && word.endsWith("ly")) {
      return INFLECTED;
    }
    boolean modifier =
        segment.continues(last + 1) && segment.wordClass(last + 1).universal().equals("NOUN");
    return wordClass == WordClass.ADJECTIVE && modifier ? MODIFIER : 1;
  }

  /** Whether the capitals of an acronym occur in order in a phrase, and open each longer word. */
  static boolean abbreviates(String acronym, String phrase) {
    if (phrase.length() < 2 * acronym.length() || !ACRONYM.matcher(acronym).matches()) {
      return false;
    }
    String letters = acronym.replaceFirst("s$", "").toLowerCase(Locale.ROOT);
    int matched = 0;
    List<String> words = List.of(phrase.toLowerCase(Locale.ROOT).split("[ -]+", -1));
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      boolean opens = matched < letters.length() && word.indexOf(letters.charAt(matched)) == 0;
      if (!opens && (i == 0 || word.length() > 3)) {
        return false;
      }
      matched += opens ? 1 : 0;
      // A word may give more letters than its first, as "multilayer" does to MLP.
      for (int at = 1;
          opens && at < word.length() && letters.length() - matched >= words.size() - i;
          at++) {
        matched += word.charAt(at) == letters.charAt(matched) ? 1 : 0;
      }
    }
    return matched == letters.length();
  }

  /** The phrase without a capital that it owes only to opening a sentence. */
  static String spelling(Segment segment, Phrase phrase) {
    String text = segment.text(phrase);
    boolean accidental =
        !segment.continues(phrase.first())
            && segment.wordClass(phrase.first()) != WordClass.PROPER_NOUN
            && text.length() > 1
            && Character.isLowerCase(text.charAt(1))
            && text.chars().filter(Character::isUpperCase).count() == 1;
    return accidental ? Character.toLowerCase(text.charAt(0)) + text.substring(1) : text;
  }
}
