package org.termhood.extraction;

import org.termhood.learned.LearnedRanker;
import org.termhood.rank.CValueRanker;
import org.termhood.rank.ComparisonRanker;
import org.termhood.rank.ContextRanker;
import org.termhood.rank.FrequencyRanker;
import org.termhood.rank.HitsRanker;
import org.termhood.rank.Ranker;
import org.termhood.rank.SvmRanker;
import org.termhood.rank.TfIdfRanker;
import org.termhood.text.Names;

/** The rankers, by the names that users give them. */
public enum RankerName {
  LEARNED(new LearnedRanker(null)),
  HITS(new HitsRanker(true)),
  HITS_CORPUS(new HitsRanker(false)),
  TFIDF(new TfIdfRanker()),
  FREQUENCY(new FrequencyRanker()),
  C_VALUE(new CValueRanker()),
  WEIRDNESS(ComparisonRanker.WEIRDNESS),
  FREQ_DIFF(ComparisonRanker.FREQUENCY_DIFFERENCE),
  RANK_DIFF(ComparisonRanker.RANK_DIFFERENCE),
  RANK_DIFF_INTENSIFIED(ComparisonRanker.INTENSIFIED_RANK_DIFFERENCE),
  CONTEXT(new ContextRanker()),
  SVM(new SvmRanker());

  @SuppressWarnings("ImmutableEnumChecker") // Rankers have no state.
  private final Ranker ranker;

  RankerName(Ranker ranker) {
    this.ranker = ranker;
  }

  /** The ranker of this name, in any letter case. */
  public static RankerName named(String name) {
    return Names.find(values(), name, "ranker");
  }

  public Ranker ranker() {
    return ranker;
  }

  /**
   * Whether it looks inside candidates. The others only count them, and need no segmenter or
   * tagger.
   */
  public boolean readsWords() {
    return !(usesIdf() || this == FREQUENCY);
  }

  /** Whether it gives 0 to a candidate that every document holds. */
  public boolean usesIdf() {
    return this == HITS || this == HITS_CORPUS || this == TFIDF;
  }

  public boolean needsLexicon() {
    return this == CONTEXT || this == SVM;
  }

  @Override
  public String toString() {
    return Names.of(this);
  }
}
