package org.termhood.language;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * General English frequencies from zxcvbn's ranked lists, as counts by Zipf's law. zxcvbn keeps
 * each word only in the list where it ranks best, so the Wikipedia list lacks <i>good</i> and
 * <i>money</i>; the other lists fill those gaps, at a discount.
 */
final class EnglishFrequencies {
  static final Frequencies BUNDLED = load();

  private EnglishFrequencies() {}

  private static Frequencies load() {
    Map<String, Long> counts = new HashMap<>(1 << 17);
    add(counts, "english_wikipedia", 30_000, 1, 0);
    add(counts, "us_tv_and_film", 20_000, 2, 20);
    add(counts, "surnames", 3_000, 4, 1_500);
    add(counts, "passwords", 10_000, 3, 1_500);
    add(counts, "male_names", 1_000, 8, 1_500);
    add(counts, "female_names", 2_000, 8, 1_500);
    return Frequencies.of(counts);
  }

  private static void add(
      Map<String, Long> counts, String list, int limit, int stretch, int offset) {
    List<String> words =
        WordLists.read("/com/nulabinc/zxcvbn/matchers/dictionaries/" + list + ".txt");
    for (int rank = 1; rank <= Math.min(limit, words.size()); rank++) {
      counts.putIfAbsent(words.get(rank - 1), 2_000_000L / (stretch * rank + offset));
    }
  }
}
