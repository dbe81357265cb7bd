package org.termhood.rank;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.index.InternedPassage;
import org.termhood.shard.Sums;
import org.termhood.text.Lexicon;
import org.termhood.text.Passage;

/**
 * TV_ConSem: the share of the words within five places of a candidate that belong to a lexicon
 * term.
 */
public final class ContextRanker implements Ranker {
  private static final int WINDOW = 5;

  @Override
  public Scores score(CorpusIndex index, Knowledge knowledge) {
    double[] shares = shares(index, new Lexicon(knowledge.terms()));
    return Scores.byFormula(
        shares,
        "Context",
        id ->
            String.format(
                Locale.ROOT, "%.0f%% of the words around it are in the lexicon", 100 * shares[id]));
  }

  static double[] shares(CorpusIndex index, Lexicon lexicon) {
    int size = index.candidates().size();
    long[] counts =
        index
            .passages()
            .fold(
                () -> new long[2 * size],
                (total, passage) -> count(passage, lexicon, total),
                Sums::add);
    double[] shares = new double[size];
    Arrays.setAll(shares, id -> (double) counts[2 * id] / Math.max(1, counts[2 * id + 1]));
    return shares;
  }

  private static void count(InternedPassage passage, Lexicon lexicon, long[] counts) {
    IndexedPassage occurrences = passage.occurrences();
    Passage words = occurrences.words();
    BitSet known = words.wordsIn(lexicon.find(words.text()));
    for (int i = 0; i < occurrences.size(); i++) {
      int sentence = words.sentenceOf(occurrences.from(i));
      int end = Math.min(words.firstWord(sentence + 1), occurrences.to(i) + WINDOW);
      for (int word = Math.max(words.firstWord(sentence), occurrences.from(i) - WINDOW);
          word < end;
          word++) {
        if ((word < occurrences.from(i) || word >= occurrences.to(i))
            && !words.isPunctuation(word)) {
          counts[2 * passage.candidate(i)] += known.get(word) ? 1 : 0;
          counts[2 * passage.candidate(i) + 1]++;
        }
      }
    }
  }
}
