package org.termhood.candidate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.termhood.text.Characters;
import org.termhood.text.Passage;
import org.termhood.text.Span;

/** A way of proposing the candidates of a passage. */
public interface Proposal {

  /**
   * The longest candidate, in characters. Text with no delimiter for longer than this is not a
   * term.
   */
  int MAX_LENGTH = 200;

  /** The most words in a candidate of {@link #NGRAMS}. */
  int MAX_NGRAM = 6;

  /** TCE_DI: each stretch between two delimiters, unless it has no letter. */
  Proposal SPANS =
      (passage, delimiters) -> {
        List<Span> candidates = new ArrayList<>();
        int from = delimiters.nextClearBit(0);
        while (from < passage.wordCount()) {
          int to = from + 1;
          while (passage.continues(to) && !delimiters.get(to)) {
            to++;
          }
          add(passage, from, to, candidates);
          from = delimiters.nextClearBit(to);
        }
        return candidates;
      };

  /** Every short run of words without punctuation, for a statistical filter to choose from. */
  Proposal NGRAMS =
      (passage, delimiters) -> {
        List<Span> candidates = new ArrayList<>();
        for (int from = 0; from < passage.wordCount(); from++) {
          int to = from;
          while (to - from < MAX_NGRAM
              && (to == from || passage.continues(to))
              && !passage.isPunctuation(to)) {
            to++;
          }
          for (; to > from; to--) {
            add(passage, from, to, candidates);
          }
        }
        return candidates;
      };

  /**
   * The candidates, in the order of {@link Span}.
   *
   * @param delimiters the numbers of the words that lie in a delimiter
   */
  List<Span> candidates(Passage passage, BitSet delimiters);

  /** Adds a run of words, if it has a letter and is not too long. */
  static void add(Passage passage, int from, int to, List<Span> candidates) {
    Span span = passage.span(from, to);
    if (span.length() <= MAX_LENGTH
        && Characters.hasLetter(passage.text(), span.begin(), span.end())) {
      candidates.add(span);
    }
  }
}
