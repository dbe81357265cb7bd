package org.termhood.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.Passage;

/**
 * Links abbreviations to their long forms, from definitions such as 支持向量机(SVM) and "SVM (support
 * vector machine)".
 */
public final class Abbreviations {
  private static final int MAX_BRACKET_WORDS = 14;
  private static final double LEAST_FIT = 0.15;
  private static final int MAX_LENGTH = 12;

  private Abbreviations() {}

  /**
   * For each abbreviation its long forms, one in each script, and for each long form its
   * abbreviations.
   *
   * @param confidence how likely a candidate is to be a term. Chinese gives no letters to match, so
   *     this decides where a Chinese long form begins.
   */
  public static Map<Integer, List<String>> link(CorpusIndex index, IntToDoubleFunction confidence) {
    CandidateTable table = index.candidates();
    Long2IntOpenHashMap counts =
        index
            .passages()
            .fold(
                Long2IntOpenHashMap::new,
                Abbreviations::collect,
                (total, more) -> more.forEach(total::addTo));
    long[] pairs = counts.keySet().toLongArray();
    Arrays.sort(pairs);
    Map<Long, Double> bestFits = new HashMap<>();
    Map<Long, Integer> longForms = new TreeMap<>();
    for (long pair : pairs) {
      int abbreviation = (int) (pair >>> 32);
      String longForm = table.text((int) pair);
      boolean chinese = longForm.chars().anyMatch(Characters::isHan);
      double fit =
          counts.get(pair)
              * (chinese
                  ? confidence.applyAsDouble((int) pair)
                      * lengthFit(table.text(abbreviation), longForm)
                  : initialsFit(table.text(abbreviation), longForm));
      long slot = 2L * abbreviation + (chinese ? 0 : 1);
      if (fit > bestFits.getOrDefault(slot, LEAST_FIT)) {
        bestFits.put(slot, fit);
        longForms.put(slot, (int) pair);
      }
    }
    Map<Integer, List<String>> synonyms = new HashMap<>();
    longForms.forEach(
        (slot, longForm) -> {
          int abbreviation = (int) (slot / 2);
          synonyms.computeIfAbsent(abbreviation, id -> new ArrayList<>()).add(table.text(longForm));
          synonyms.computeIfAbsent(longForm, id -> new ArrayList<>()).add(table.text(abbreviation));
        });
    return synonyms;
  }

  /** A letter stands for about two Chinese characters. */
  private static double lengthFit(String abbreviation, String longForm) {
    double letters = (double) abbreviation.chars().filter(Character::isUpperCase).count();
    double excess = longForm.length() / 2.0 - letters;
    return longForm.length() < 1.25 * letters || longForm.contains(abbreviation)
        ? 0
        : Math.exp(excess < 0 ? excess : -excess / 3);
  }

  /**
   * Schwartz and Hearst's test: the letters occur in order, and the first opens the long form. The
   * more of them are initials and the fewer words go without one, the better.
   */
  private static double initialsFit(String abbreviation, String longForm) {
    String letters = Folding.fold(abbreviation.replaceAll("s$", "")).replaceAll("[^a-z]", "");
    String text = Folding.fold(longForm);
    if (letters.isEmpty()
        || text.length() < 2 * letters.length()
        || text.charAt(0) != letters.charAt(0)) {
      return 0;
    }
    int at = 0;
    for (int i = 1; i < letters.length() && at >= 0; i++) {
      at = text.indexOf(letters.charAt(i), at + 1);
    }
    String[] words = text.split("[ -]+", -1);
    long initials =
        Arrays.stream(words)
            .filter(word -> !word.isEmpty() && letters.indexOf(word.charAt(0)) >= 0)
            .count();
    return at < 0
        ? 0
        : Math.max(0, (double) (2 * Math.min(initials, letters.length()) - words.length));
  }

  private static void collect(Long2IntOpenHashMap counts, InternedPassage passage) {
    IndexedPassage occurrences = passage.occurrences();
    Passage words = occurrences.words();
    int near = 0;
    for (int open = 1; open < words.wordCount(); open++) {
      int close = mark(words, open) == '(' ? closing(words, open) : -1;
      if (close < 0) {
        continue;
      }
      while (near < occurrences.size() && occurrences.from(near) < open - MAX_BRACKET_WORDS) {
        near++;
      }
      IntArrayList before = new IntArrayList();
      IntArrayList inside = new IntArrayList();
      for (int i = near; i < occurrences.size() && occurrences.from(i) < close; i++) {
        if (occurrences.to(i) == open) {
          before.add(i);
        } else if (occurrences.from(i) > open
            && fillsItem(words, occurrences.from(i), occurrences.to(i), open, close)) {
          inside.add(i);
        }
      }
      count(passage, inside, before, counts);
      count(passage, inside, inside, counts);
      if (inside.size() == 1 && words.span(open + 1, close).length() > 3) {
        count(passage, before, inside, counts);
      }
    }
  }

  /**
   * Whether the words are all of the bracket or, as in (support vector machine, SVM), one of two
   * items.
   */
  private static boolean fillsItem(Passage words, int from, int to, int open, int close) {
    boolean opens =
        from == open + 1
            || mark(words, from - 1) == ','
            || mark(words, from - 1) == ';'
            || Folding.fold(words.word(from - 1)).endsWith("称");
    return opens
        && (to == close
            || (from == open + 1 && mark(words, to) == ',' && !isAbbreviation(words, from, to)));
  }

  private static void count(
      InternedPassage passage,
      IntArrayList abbreviations,
      IntArrayList longForms,
      Long2IntOpenHashMap counts) {
    IndexedPassage occurrences = passage.occurrences();
    for (int brief : abbreviations.toIntArray()) {
      for (int full : longForms.toIntArray()) {
        if (isAbbreviation(occurrences.words(), occurrences.from(brief), occurrences.to(brief))
            && !isAbbreviation(occurrences.words(), occurrences.from(full), occurrences.to(full))) {
          counts.addTo(
              (long) passage.candidate(brief) << 32 | passage.candidate(full),
              occurrences.opens(occurrences.from(full)) ? 3 : 1);
        }
      }
    }
  }

  private static boolean isAbbreviation(Passage words, int from, int to) {
    String text = words.span(from, to).of(words.text());
    long capitals = text.chars().filter(Character::isUpperCase).count();
    return to - from == 1
        && text.length() <= MAX_LENGTH
        && capitals >= 2
        && 2 * capitals >= text.length();
  }

  private static int closing(Passage words, int open) {
    for (int word = open + 1;
        word <= open + MAX_BRACKET_WORDS && word < words.wordCount();
        word++) {
      if (mark(words, word) == ')') {
        return word;
      }
    }
    return -1;
  }

  private static char mark(Passage words, int word) {
    return Folding.fold(words.text().charAt(words.begin(word)));
  }
}
