package org.termhood.crf.feature;

import org.termhood.language.CorpusComparison;

/** The termhood measures of Zhang and Wu. Each applies to a word, and as a sum to a sentence. */
enum Measure {
  FREQ_D,
  FREQ_B,
  RANK_D,
  RANK_B,
  D_FREQ,
  D_RANK,
  INTENSIFIED_D_RANK;

  double of(String word, CorpusComparison comparison) {
    return switch (this) {
      case FREQ_D -> comparison.domain().relativeFrequency(word);
      case FREQ_B -> comparison.background().relativeFrequency(word);
      case RANK_D -> comparison.domain().rank(word);
      case RANK_B -> comparison.background().rank(word);
      case D_FREQ -> comparison.frequencyDifference(word);
      case D_RANK -> comparison.rankDifference(word);
      case INTENSIFIED_D_RANK -> comparison.intensifiedRankDifference(word);
    };
  }
}
