package org.termhood.memory;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.termhood.language.Language;
import org.termhood.text.Characters;

/** Tells Chinese from English where no code does, and both from identifiers and other languages. */
final class Scripts {
  private static final Set<String> ENGLISH_WORDS = Set.copyOf(Language.ENGLISH.stopWords());

  private Scripts() {}

  /** How many of the texts have Chinese characters and no Japanese or Korean letters. */
  static long chinese(List<String> texts) {
    return texts.stream()
        .filter(text -> text.codePoints().anyMatch(Characters::isHan))
        .filter(
            text ->
                text.chars()
                    .noneMatch(c -> (c > 0x3040 && c < 0x30FB) || (c >= 0xAC00 && c < 0xD7A4)))
        .count();
  }

  /** Counts the Latin words of the texts that are not Chinese, function words several times. */
  static long english(List<String> texts) {
    return texts.stream()
        .filter(text -> Language.detect(text) == Language.ENGLISH)
        .flatMap(text -> Arrays.stream(text.toLowerCase(Locale.ROOT).split("[\\s,.;!?]+")))
        .filter(word -> !word.isEmpty() && word.chars().allMatch(c -> c >= 'a' && c <= 'z'))
        .mapToLong(word -> ENGLISH_WORDS.contains(word) ? 5 : 1)
        .sum();
  }
}
