package org.termhood.crf.feature;

import static org.termhood.crf.chain.Observations.key;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.termhood.crf.chain.Observations;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.text.Folding;
import org.termhood.text.Word;
import org.termhood.text.WordClass;

/**
 * Features of the word that a unit is part of and of the words around it. They are evidence and no
 * constraint, so a term can end where the segmenter saw no edge.
 */
record WordFeatures(Set<String> delimiters, Frequencies background) {
  private static final Map<Language, WordFeatures> LOADED = new ConcurrentHashMap<>();

  static WordFeatures of(Language language) {
    return LOADED.computeIfAbsent(
        language, own -> new WordFeatures(Set.copyOf(own.delimiters()), own.background()));
  }

  void observe(Units units, Observations observations) {
    long[] words = units.eachWord(word -> key(Folding.fold(word.text())));
    long[] classes = units.eachWord(word -> key(word.wordClass().name()));
    for (int distance = -1; distance <= 1; distance++) {
      observations.each("word " + distance, units.ofWords(words, distance), 0);
    }
    for (int distance = -2; distance <= 2; distance++) {
      observations.each("class " + distance, units.ofWords(classes, distance), 0);
    }
    observations.each("classes before", units.ofWords(classes, -1, 0), 0);
    observations.each("classes after", units.ofWords(classes, 0, 1), 0);
    observations.each("classes around", units.ofWords(classes, -1, 0, 1), 0);
    observations.each("generality", units.ofWords(units.eachWord(this::generality), 0), -1, 0, 1);
    observations.each(
        "word shape", units.ofWords(units.eachWord(WordFeatures::shape), 0), -1, 0, 1);
    observeDelimiters(units, words, observations);
  }

  /** The class of a word, with how common it is in general text, in steps of four times. */
  private long generality(Word word) {
    long perTenMillion = (long) (background.relativeFrequency(word.text()) * 1e7);
    return key(Bins.magnitude(perTenMillion, 18) / 2, key(word.wordClass().name()));
  }

  private static long shape(Word word) {
    return key(key(Spelling.shape(word.text())), Math.min(8, word.text().length()));
  }

  /** The delimiters around a word, its distance from them, and the last word between them. */
  private void observeDelimiters(Units units, long[] keys, Observations observations) {
    List<Word> words = units.sentence().words();
    long[] distances = new long[keys.length];
    long[] heads = new long[keys.length];
    long[] before = new long[keys.length];
    long[] after = new long[keys.length];
    int from = 0;
    for (int to = 0; to <= keys.length; to++) {
      if (to == keys.length || isDelimiter(words.get(to))) {
        for (int at = from; at < to; at++) {
          distances[at] = 4L * Math.min(at - from + 1, 3) + Math.min(to - at, 3);
          heads[at] = key(keys[to - 1], at == to - 1 ? 1 : 0);
          before[at] = key(from == 0 ? 0 : keys[from - 1], at == from ? 1 : 0);
          after[at] = key(to == keys.length ? 0 : keys[to], at == to - 1 ? 1 : 0);
        }
        from = to + 1;
      }
    }
    observations.each("delimiter distances", units.ofWords(distances, 0), 0);
    observations.each("head", units.ofWords(heads, 0), 0);
    observations.each("delimiter before", units.ofWords(before, 0), 0);
    observations.each("delimiter after", units.ofWords(after, 0), 0);
  }

  private boolean isDelimiter(Word word) {
    return word.wordClass() == WordClass.PUNCTUATION
        || delimiters.contains(Folding.fold(word.text()));
  }
}
