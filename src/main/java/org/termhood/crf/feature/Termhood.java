package org.termhood.crf.feature;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.termhood.language.CorpusComparison;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.text.Word;

/**
 * One measure of termhood, for words and for sentences, as deciles of the corpus being tagged. That
 * gives a weight the same meaning in a corpus of another domain or size.
 */
final class Termhood {
  private final Measure measure;
  private final CorpusComparison comparison;
  private final Map<String, Double> values = new HashMap<>();
  private final Bins wordBins;
  private final Bins sentenceBins;

  private Termhood(Measure measure, CorpusComparison comparison, List<Sentence> corpus) {
    this.measure = measure;
    this.comparison = comparison;
    wordBins =
        new Bins(
            corpus.stream()
                .flatMap(sentence -> sentence.words().stream())
                .mapToDouble(w -> values.computeIfAbsent(w.text(), t -> measure.of(t, comparison)))
                .toArray());
    sentenceBins = new Bins(corpus.stream().mapToDouble(this::sum).toArray());
  }

  /** Compares the corpus with the general text of its language by each measure. */
  static List<Termhood> of(List<Measure> measures, List<Sentence> corpus, Language language) {
    Map<String, Integer> counts = new HashMap<>();
    for (Sentence sentence : corpus) {
      sentence.words().forEach(word -> counts.merge(word.text(), 1, Integer::sum));
    }
    CorpusComparison comparison =
        new CorpusComparison(Frequencies.of(counts), language.background());
    return measures.stream().map(measure -> new Termhood(measure, comparison, corpus)).toList();
  }

  Measure measure() {
    return measure;
  }

  /** The decile of each word. */
  long[] ofWords(Sentence sentence) {
    return sentence.words().stream().mapToLong(word -> wordBins.of(value(word))).toArray();
  }

  /** The decile of the sum over the words. */
  int ofSentence(Sentence sentence) {
    return sentenceBins.of(sum(sentence));
  }

  private double sum(Sentence sentence) {
    return sentence.words().stream().mapToDouble(this::value).sum();
  }

  private double value(Word word) {
    Double known = values.get(word.text());
    return known != null ? known : measure.of(word.text(), comparison);
  }
}
