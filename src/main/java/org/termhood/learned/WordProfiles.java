package org.termhood.learned;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.io.Serializable;
import org.termhood.index.Vocabulary;
import org.termhood.language.DictionaryEntry;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.text.Characters;
import org.termhood.text.TermKey;

/**
 * What the background and the corpus say of each word of the vocabulary, as numbers and as the span
 * model's features.
 */
final class WordProfiles implements Serializable {
  private static final long serialVersionUID = 1L;

  /** How many of a word's features name the word, its characters or its category. */
  static final int LEXICAL = 4;

  /** Backgrounds are scaled to this many words, so that the user's reads like the bundled ones. */
  private static final double BACKGROUND_SIZE = 2e7;

  private final float[] commonness;
  private final float[] contrast;
  private final int[] endings;
  private final int[] stems;
  private final DictionaryEntry[] entries;
  private final int[] roots;
  private final int[][] features;

  WordProfiles(
      Language language, Vocabulary vocabulary, Frequencies background, Surroundings surroundings) {
    int size = vocabulary.size();
    commonness = new float[size];
    contrast = new float[size];
    endings = new int[size];
    stems = new int[size];
    entries = new DictionaryEntry[size];
    roots = new int[size];
    Object2IntOpenHashMap<String> rootIds = new Object2IntOpenHashMap<>();
    features = new int[size][];
    Long2IntOpenHashMap stemIds = new Long2IntOpenHashMap();
    Object2IntOpenHashMap<String> endingIds = new Object2IntOpenHashMap<>();
    for (int id = 0; id < size; id++) {
      String word = vocabulary.word(id);
      double expected = background.relativeFrequency(word);
      commonness[id] = (float) Math.log1p(expected * BACKGROUND_SIZE);
      contrast[id] =
          (float)
              Math.log(
                  (double) vocabulary.count(id)
                      / (double) vocabulary.total()
                      / (expected + 10 / BACKGROUND_SIZE));
      endings[id] = endingIds.computeIfAbsent(endingOf(word), key -> endingIds.size());
      entries[id] = language.dictionary(word);
      roots[id] =
          rootIds.computeIfAbsent(
              word.substring(0, Math.min(word.length(), Characters.isHan(word.charAt(0)) ? 1 : 5)),
              key -> rootIds.size());
      stems[id] = stemIds.computeIfAbsent(TermKey.fingerprint(word), key -> stemIds.size());
      features[id] = features(language, id, vocabulary, surroundings);
    }
  }

  int size() {
    return features.length;
  }

  /** The logarithm of the word's count in the background; 0 if it is unknown there. */
  float commonness(int word) {
    return commonness[word];
  }

  /** The logarithm of how many times as frequent the word is here as in the background. */
  float contrast(int word) {
    return contrast[word];
  }

  /**
   * A number below {@link #size} that words with the same last character, or English suffix, share.
   */
  int ending(int word) {
    return endings[word];
  }

  /** A number below {@link #size} that words with the same beginning share. */
  int root(int word) {
    return roots[word];
  }

  /** A number below {@link #size} that the singular and the plural share. */
  int stem(int word) {
    return stems[word];
  }

  DictionaryEntry entry(int word) {
    return entries[word];
  }

  /**
   * The word's rows in the span model. The first {@link #LEXICAL} name the word or its characters.
   */
  int[] features(int word) {
    return features[word];
  }

  static String endingOf(String word) {
    return word.substring(
        Math.max(0, word.length() - (Characters.isHan(word.charAt(word.length() - 1)) ? 1 : 3)));
  }

  private static int bin(double share, int bins) {
    return (int) ((bins - 0.01) * share);
  }

  private int[] features(
      Language language, int id, Vocabulary vocabulary, Surroundings surroundings) {
    String word = vocabulary.word(id);
    boolean han = Characters.isHan(word.charAt(0));
    boolean lettered = Characters.hasLetter(word, 0, word.length());
    int length = han ? Math.min(word.length(), 4) : 5 + Math.min(word.length() / 3, 4);
    int shape =
        (lettered ? 1 : 0)
            + (word.chars().anyMatch(Character::isDigit) ? 2 : 0)
            + (word.indexOf('-') > 0 ? 4 : 0);
    boolean foreign = lettered && han != (language == Language.CHINESE);
    long count = vocabulary.count(id);
    DictionaryEntry entry = entries[id];
    int support = count < 2 ? 0 : count < 5 ? 1 : 2;
    int common = (int) (commonness[id] / 1.5);
    int opened =
        bin((double) surroundings.ofWord(id, Surroundings.Trait.OPENED) / (double) count, 5);
    int closed =
        bin((double) surroundings.ofWord(id, Surroundings.Trait.CLOSED) / (double) count, 5);
    int nominal =
        bin((double) surroundings.ofWord(id, Surroundings.Trait.NOMINAL) / (double) count, 4);
    int classes =
        64 * bin(entry.noun(), 4)
            + 16 * bin(entry.verb(), 4)
            + 4 * bin(entry.adjective(), 3)
            + bin(entry.adverb(), 3);
    int readings = (int) (2 * Math.log1p(entry.readings()));
    return new int[] {
      // A word that general language does not know says nothing about another domain.
      SpanModel.row(1, commonness[id] > 0 || !lettered ? word.hashCode() : 0),
      SpanModel.row(2, foreign ? 0 : endingOf(word).hashCode()),
      SpanModel.row(
          3,
          foreign
              ? 0
              : han ? word.charAt(0) : word.substring(Math.max(0, word.length() - 2)).hashCode()),
      SpanModel.row(4, entry.category()),
      SpanModel.row(11, classes),
      SpanModel.row(12, 32 * readings + (int) Math.log1p((double) entry.uses())),
      SpanModel.row(5, length * 8 + shape),
      SpanModel.row(6, common * 16 + length),
      SpanModel.row(7, Math.round(contrast[id]) * 4 + support),
      SpanModel.row(8, opened * 4 + support),
      SpanModel.row(9, closed * 4 + support),
      SpanModel.row(10, nominal * 4 + support),
    };
  }
}
