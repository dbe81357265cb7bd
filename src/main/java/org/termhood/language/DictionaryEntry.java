package org.termhood.language;

import java.io.Serializable;

/**
 * What a general dictionary says of a word, whatever a tagger made of it in one sentence.
 *
 * @param category a number that words of related meaning share
 * @param readings how many senses or tags it has; general words have many
 * @param uses how often it occurs in the dictionary's own corpus
 * @param noun the share of its uses as a noun; likewise as a verb, an adjective and an adverb
 */
public record DictionaryEntry(
    int category, int readings, long uses, float noun, float verb, float adjective, float adverb)
    implements Serializable {

  /** The entry of a word that the dictionary lacks. */
  public static final DictionaryEntry NONE = new DictionaryEntry(0, 0, 0, 0, 0, 0, 0);

  /** An entry from the weights of the four classes, in that order, and of all others. */
  static DictionaryEntry of(int category, int readings, long uses, float[] weights) {
    float total = weights[0] + weights[1] + weights[2] + weights[3] + weights[4];
    return readings == 0
        ? NONE
        : new DictionaryEntry(
            category,
            readings,
            uses,
            weights[0] / total,
            weights[1] / total,
            weights[2] / total,
            weights[3] / total);
  }
}
