package org.termhood.rank;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.termhood.index.CandidateTable;
import org.termhood.index.CorpusIndex;
import org.termhood.index.Spelling;
import org.termhood.index.Vocabulary;
import org.termhood.language.CorpusComparison;

/**
 * Termhood by comparison with a background corpus. The measures are defined on words; a candidate
 * of several takes the mean of its words, as a sentence does in Zhang and Wu's paper.
 */
public enum ComparisonRanker implements Ranker {
  FREQUENCY_DIFFERENCE("Frequency difference"),
  RANK_DIFFERENCE("Rank difference"),
  /** The rank difference times the candidate's own count. */
  INTENSIFIED_RANK_DIFFERENCE("Intensified rank difference"),
  /** Ahmad's f_d / f_b, with one added to each background count; the geometric mean over words. */
  WEIRDNESS("Weirdness");

  private final String title;

  ComparisonRanker(String title) {
    this.title = title;
  }

  @Override
  public Scores score(CorpusIndex index, Knowledge knowledge) {
    Vocabulary vocabulary = index.vocabulary();
    CandidateTable table = index.candidates();
    CorpusComparison comparison =
        new CorpusComparison(vocabulary.frequencies(), knowledge.background(index.language()));
    double[] words = new double[vocabulary.size()];
    Arrays.setAll(words, word -> ofWord(comparison, vocabulary.word(word)));
    double[] scores =
        index.measure(
            id -> {
              Spelling spelling = table.spelling(id);
              double mean =
                  IntStream.range(0, spelling.wordCount())
                      .mapToDouble(i -> words[spelling.wordId(i)])
                      .average()
                      .orElse(0);
              return switch (this) {
                case INTENSIFIED_RANK_DIFFERENCE -> table.frequency(id) * mean;
                case WEIRDNESS -> Math.exp(mean);
                default -> mean;
              };
            });
    return Scores.byFormula(
        scores,
        title,
        id ->
            IntStream.range(0, table.spelling(id).wordCount())
                .mapToObj(i -> vocabulary.word(table.spelling(id).wordId(i)))
                .map(
                    word ->
                        word
                            + " occurs "
                            + comparison.domain().count(word)
                            + " times here and "
                            + comparison.background().count(word)
                            + " in the background")
                .collect(Collectors.joining("; ")));
  }

  private double ofWord(CorpusComparison comparison, String word) {
    return switch (this) {
      case FREQUENCY_DIFFERENCE -> comparison.frequencyDifference(word);
      case RANK_DIFFERENCE, INTENSIFIED_RANK_DIFFERENCE -> comparison.rankDifference(word);
      case WEIRDNESS ->
          comparison.domain().count(word) == 0 ? 0 : Math.log(comparison.weirdness(word));
    };
  }
}
