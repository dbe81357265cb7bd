package org.termhood.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.CandidateMethod;
import org.termhood.candidate.DelimiterLearner;
import org.termhood.evaluate.ResultTable;
import org.termhood.evaluate.TermMeasures;
import org.termhood.extraction.RankerName;
import org.termhood.extraction.Settings;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.rank.Knowledge;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.uima.DelimiterAnnotator;
import org.termhood.uima.ExtractionPipeline;

/**
 * The comparison of Yang, Lu and Zhao on Chinese sets. Each set's documents are dealt into two
 * halves. Delimiters and the lexicon come from one half, and terms are extracted from the other.
 */
final class PaperComparison {
  private static final int N = 1000;

  private record Training(GoldSet set, Lexicon lexicon, DelimiterLearner learner) {}

  private final ResultTable table = new ResultTable("P@1000 / new-term rate");
  private final int threads;

  PaperComparison(int threads) {
    this.threads = threads;
  }

  List<ResultTable> run(List<GoldSet> sets) throws IOException {
    List<Training> trainings = sets.stream().flatMap(set -> training(set).stream()).toList();
    if (trainings.size() < 2) {
      throw new InputException(
          "the paper's comparison needs two Chinese sets or more, with two documents or more each");
    }
    for (int i = 0; i < trainings.size(); i++) {
      Training own = trainings.get(i);
      System.err.println("Comparing on " + own.set().name());
      learned("from the domain", own, own, DelimiterLearner.MAX_INSIDE, CandidateMethod.DELIMITER);
      learned(
          "from another domain",
          own,
          trainings.get((i + 1) % trainings.size()),
          DelimiterLearner.MAX_INSIDE,
          CandidateMethod.DELIMITER);
      measure(
          "Stop words",
          own,
          CandidateMethod.DELIMITER,
          DelimiterAnnotator.STOP_WORDS,
          RankerName.HITS,
          RankerName.TFIDF);
      measure(
          "Bundled delimiters",
          own,
          CandidateMethod.DELIMITER,
          null,
          RankerName.HITS,
          RankerName.HITS_CORPUS,
          RankerName.TFIDF,
          RankerName.SVM);
      learned("from the domain, never inside a term", own, own, 0, CandidateMethod.DELIMITER);
      learned(
          "from the domain, matching characters",
          own,
          own,
          DelimiterLearner.MAX_INSIDE,
          CandidateMethod.DELIMITER_CHARS);
      measure(
          "Statistical candidates",
          own,
          CandidateMethod.STATISTICAL,
          null,
          RankerName.HITS,
          RankerName.CONTEXT);
    }
    return List.of(table);
  }

  private Optional<Training> training(GoldSet set) {
    List<IndexedPassage> all =
        set.passages(
            ExtractionPipeline.of(CandidateMethod.DELIMITER_CHARS, RankerName.FREQUENCY), threads);
    if (all.get(0).language() != Language.CHINESE || half(all, 1).isEmpty()) {
      return Optional.empty();
    }
    Lexicon gold = new Lexicon(set.gold());
    List<String> texts = half(all, 0).stream().map(passage -> passage.words().text()).toList();
    Lexicon lexicon =
        new Lexicon(
            texts.stream()
                .flatMap(text -> gold.find(text).stream().map(span -> span.of(text)))
                .toList());
    DelimiterLearner learner = new DelimiterLearner(lexicon);
    texts.forEach(text -> learner.add(Language.CHINESE, text));
    return Optional.of(new Training(set, lexicon, learner));
  }

  private static List<IndexedPassage> half(List<IndexedPassage> passages, int which) {
    Map<String, Integer> numbers = new HashMap<>();
    return passages.stream()
        .filter(
            passage ->
                numbers.computeIfAbsent(passage.origin().name(), name -> numbers.size()) % 2
                    == which)
        .toList();
  }

  private void learned(
      String source, Training own, Training from, double maxInside, CandidateMethod method)
      throws IOException {
    Path file = Files.createTempFile("delimiters", ".txt");
    try {
      Files.write(file, from.learner().delimiters(DelimiterLearner.SIZE, maxInside));
      measure(
          "Delimiters " + source, own, method, file.toString(), RankerName.HITS, RankerName.TFIDF);
    } finally {
      Files.delete(file);
    }
  }

  private void measure(
      String candidates,
      Training own,
      CandidateMethod method,
      @Nullable String delimiters,
      RankerName... rankers) {
    RankerName reader =
        method == CandidateMethod.DELIMITER_CHARS ? RankerName.HITS : RankerName.LEARNED;
    ExtractionPipeline pipeline =
        new ExtractionPipeline(
            method, reader, delimiters, null, null, null, null, null, Settings.MAX_CANDIDATES);
    List<IndexedPassage> passages = half(own.set().passages(pipeline, threads), 1);
    for (RankerName ranker : rankers) {
      Settings settings =
          new Settings(method, ranker, Knowledge.of(own.lexicon()), Settings.MAX_CANDIDATES);
      TermMeasures measures =
          new TermMeasures(RankerComparison.ranked(passages, settings, threads), own.set().gold());
      table.put(
          candidates + "; " + ranker,
          own.set().name(),
          measures.precisionAt(N),
          measures.newTermRateAt(N, own.lexicon().entries()));
    }
  }
}
