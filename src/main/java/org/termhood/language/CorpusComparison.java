package org.termhood.language;

import java.io.Serializable;
import java.util.List;

/**
 * The termhood of words and sentences, by comparing a domain corpus with a general one (Zhang and
 * Wu, "Bilingual Terminology Extraction Using Multi-level Termhood").
 */
public record CorpusComparison(Frequencies domain, Frequencies background) implements Serializable {

  /** df(w) = f_d(w) - f_b(w), on relative frequencies. */
  public double frequencyDifference(String word) {
    return domain.relativeFrequency(word) - background.relativeFrequency(word);
  }

  /** dr(w) = r_d(w) - r_b(w), on ranks divided by the size of the vocabulary. */
  public double rankDifference(String word) {
    return domain.rank(word) - background.rank(word);
  }

  /** drc(w) = c_d(w) * dr(w). */
  public double intensifiedRankDifference(String word) {
    return domain.count(word) * rankDifference(word);
  }

  /** Ahmad's weirdness f_d(w) / f_b(w), with one added to the background's count. */
  public double weirdness(String word) {
    return domain.relativeFrequency(word) * (background.total() + 1) / (background.count(word) + 1);
  }

  /** The mean rank difference of the words of a sentence; 0 if it has none. */
  public double sentenceTermhood(List<String> words) {
    return words.stream().mapToDouble(this::rankDifference).average().orElse(0);
  }
}
