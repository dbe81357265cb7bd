package org.termhood.align;

import java.util.Comparator;
import java.util.List;

/**
 * A row of the glossary while its terms are still only keys.
 *
 * @param frequency the number of sentence pairs that hold it
 */
record Choice(
    long source, long target, double score, long frequency, List<Other> others, Evidence evidence) {

  static final Comparator<Choice> BEST_FIRST =
      Comparator.comparingDouble((Choice choice) -> -choice.score)
          .thenComparingLong(Choice::source)
          .thenComparingLong(Choice::target);

  /** Another translation of the source. */
  record Other(long target, long frequency) {}

  long key() {
    return TranslationTable.key(source, target);
  }
}
