package org.termhood.candidate;

import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.termhood.language.Language;
import org.termhood.language.Segmentation;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.Lexicon;
import org.termhood.text.Span;

/** DList_Ext: learns delimiters from the words beside the occurrences of known terms. */
public final class DelimiterLearner {
  /** The paper's number of delimiters. */
  public static final int SIZE = 500;

  /** The default bound on how often a delimiter stands inside terms, for each time beside one. */
  public static final double MAX_INSIDE = 0.5;

  private static final int MAX_WORD = 30;

  private final Lexicon lexicon;
  private final Object2LongOpenHashMap<String> beside = new Object2LongOpenHashMap<>();
  private final Object2LongOpenHashMap<String> terms = new Object2LongOpenHashMap<>();

  public DelimiterLearner(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** Steps 1 to 3: marks the terms, segments the rest, and counts each term's two neighbours. */
  public void add(Language language, String text) {
    for (Span span : language.sentences(text)) {
      String sentence = span.of(text);
      Set<Span> marked = new HashSet<>(lexicon.find(sentence));
      List<Span> tokens = Segmentation.tokens(language, sentence, lexicon);
      for (int i = 0; i < tokens.size(); i++) {
        if (!marked.contains(tokens.get(i))) {
          continue;
        }
        count(terms, tokens.get(i).of(sentence));
        for (int neighbour : new int[] {i - 1, i + 1}) {
          if (neighbour >= 0
              && neighbour < tokens.size()
              && !marked.contains(tokens.get(neighbour))) {
            count(beside, tokens.get(neighbour).of(sentence));
          }
        }
      }
    }
  }

  private synchronized void count(Object2LongOpenHashMap<String> counts, String word) {
    if (Characters.hasLetter(word, 0, word.length())) {
      counts.addTo(Folding.fold(word), 1);
    }
  }

  /**
   * Steps 4 and 5: the most frequent neighbours that seldom stand inside a term.
   *
   * @param maxInside how often a delimiter may stand inside terms for each time that it stands
   *     beside one. At 0 this is the paper's rule: no word that any entry of the lexicon contains.
   */
  public synchronized List<String> delimiters(int size, double maxInside) {
    Object2LongOpenHashMap<String> inside = new Object2LongOpenHashMap<>();
    terms.forEach((term, count) -> countParts(term, count, inside));
    lexicon.entries().stream()
        .map(Folding::fold)
        .filter(entry -> !terms.containsKey(entry))
        .forEach(entry -> countParts(entry, 1, inside));
    return beside.keySet().stream()
        .filter(word -> inside.getLong(word) <= maxInside * beside.getLong(word))
        .sorted(
            Comparator.comparingLong((String word) -> -beside.getLong(word))
                .thenComparing(word -> word))
        .limit(size)
        .toList();
  }

  private void countParts(String term, long count, Object2LongOpenHashMap<String> inside) {
    for (int begin = 0; begin < term.length(); begin++) {
      for (int end = begin + 1; end <= Math.min(term.length(), begin + MAX_WORD); end++) {
        String part = term.substring(begin, end);
        if (beside.containsKey(part)
            && !Characters.splitsWord(term, begin)
            && !Characters.splitsWord(term, end)) {
          inside.addTo(part, count);
        }
      }
    }
  }
}
