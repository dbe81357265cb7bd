package org.termhood.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.CandidateMethod;
import org.termhood.evaluate.ExactMatch;
import org.termhood.evaluate.ResultTable;
import org.termhood.evaluate.TermMeasures;
import org.termhood.extraction.RankerName;
import org.termhood.extraction.Ranking;
import org.termhood.extraction.Settings;
import org.termhood.glossary.Term;
import org.termhood.index.IndexedPassage;
import org.termhood.learned.RankerModel;
import org.termhood.learned.RankerTrainer;
import org.termhood.learned.TrainingCorpus;
import org.termhood.rank.Knowledge;
import org.termhood.shard.LocalShards;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.text.TermKey;
import org.termhood.uima.ExtractionPipeline;

/**
 * Measures the default beside every other ranker, with and without the user's help, on sets that
 * its model has not seen.
 */
final class RankerComparison {
  private static final int N = 1000;
  private static final int REVIEWED = 200;
  private static final int NEXT = 500;

  private final ResultTable alone = new ResultTable("P@1000 / R-precision");
  private final ResultTable cuts = new ResultTable("The default cut");
  private final ResultTable helped =
      new ResultTable("A tenth of the gold terms as `--lexicon`: P@1000 / R-precision on the rest");
  private final ResultTable reviewed =
      new ResultTable("Precision of the 500 terms after the first 200");
  private final int threads;

  RankerComparison(int threads) {
    this.threads = threads;
  }

  /** Ranks passages of one language. */
  static Ranking rank(List<IndexedPassage> passages, Settings settings, int threads) {
    try (LocalShards<IndexedPassage> shards = LocalShards.of(passages, threads)) {
      return Ranking.of(Map.of(passages.get(0).language(), shards), settings);
    }
  }

  /** The texts of all candidates, best first. */
  static List<String> ranked(List<IndexedPassage> passages, Settings settings, int threads) {
    try (Ranking ranking = rank(passages, settings, threads)) {
      return ranking.texts();
    }
  }

  List<ResultTable> run(List<GoldSet> sets) {
    List<TrainingCorpus> corpora = sets.stream().map(set -> set.corpus(threads)).toList();
    for (int i = 0; i < sets.size(); i++) {
      TrainingCorpus corpus = corpora.get(i);
      List<TrainingCorpus> others = new ArrayList<>(corpora);
      others.remove(i);
      others.removeIf(other -> other.language() != corpus.language());
      if (others.isEmpty()) {
        throw new InputException(
            corpus.name() + ": there is no other set in its language to train on");
      }
      System.err.println("Training without " + corpus.name());
      RankerModel model = new RankerTrainer(others, threads).train();
      List<String> unaided = unaided(sets.get(i), corpus, model);
      withLexicon(sets.get(i), corpus, model, unaided);
      withReview(sets.get(i), corpus, model, unaided);
    }
    return List.of(alone, cuts, helped, reviewed);
  }

  private List<String> unaided(GoldSet set, TrainingCorpus corpus, RankerModel model) {
    List<String> texts;
    try (Ranking ranking =
        rank(corpus.passages(), settings(RankerName.LEARNED, Knowledge.NONE, model), threads)) {
      texts = ranking.texts();
      put(alone, "**default**", set.name(), texts, set.gold());
      List<String> spellings =
          ranking.termList(0, false).terms().stream()
              .flatMap(term -> Stream.concat(Stream.of(term.text()), term.variants().stream()))
              .toList();
      put(alone, "default, each variant counted as a row", set.name(), spellings, set.gold());
      TermMeasures measures = new TermMeasures(texts, set.gold());
      cuts.put(
          "F1 at the cut / at the best cut",
          set.name(),
          measures.f1At(ranking.cut(null)),
          measures.bestF1());
      double confidence =
          ranking.termList(N, false).terms().stream().mapToDouble(Term::score).sum() / N;
      cuts.put(
          "Mean score / precision of the first 1,000",
          set.name(),
          confidence,
          measures.precisionAt(N));
    }
    List<IndexedPassage> spans =
        set.passages(ExtractionPipeline.of(CandidateMethod.DELIMITER, RankerName.LEARNED), threads);
    for (CandidateMethod method : List.of(CandidateMethod.DELIMITER, CandidateMethod.NESTED)) {
      for (RankerName ranker : RankerName.values()) {
        if (ranker != RankerName.LEARNED && !ranker.needsLexicon()) {
          List<String> ranked =
              ranked(
                  method == CandidateMethod.NESTED ? corpus.passages() : spans,
                  settings(ranker, Knowledge.NONE, null),
                  threads);
          put(alone, method + ", " + ranker, set.name(), ranked, set.gold());
        }
      }
    }
    return texts;
  }

  private void withLexicon(
      GoldSet set, TrainingCorpus corpus, RankerModel model, List<String> unaided) {
    Lexicon lexicon =
        new Lexicon(
            set.gold().stream()
                .filter(term -> Math.floorMod(TermKey.fingerprint(term), 10) == 0)
                .toList());
    List<String> gold = without(set.gold(), lexicon);
    put(helped, "default, without it", set.name(), without(unaided, lexicon), gold);
    for (RankerName ranker : List.of(RankerName.LEARNED, RankerName.SVM, RankerName.CONTEXT)) {
      List<String> ranked =
          ranked(corpus.passages(), settings(ranker, Knowledge.of(lexicon), model), threads);
      put(
          helped,
          ranker == RankerName.LEARNED ? "**default**" : ranker.toString(),
          set.name(),
          without(ranked, lexicon),
          gold);
    }
  }

  private void withReview(
      GoldSet set, TrainingCorpus corpus, RankerModel model, List<String> unaided) {
    Set<String> gold = ExactMatch.forms(set.gold());
    List<String> decided = unaided.subList(0, Math.min(REVIEWED, unaided.size()));
    Map<Boolean, List<String>> verdicts =
        decided.stream()
            .collect(Collectors.partitioningBy(term -> gold.contains(ExactMatch.form(term))));
    Knowledge decisions =
        new Knowledge(
            Lexicon.EMPTY,
            new Lexicon(verdicts.getOrDefault(true, List.of())),
            new Lexicon(verdicts.getOrDefault(false, List.of())),
            Map.of());
    List<String> after =
        ranked(corpus.passages(), settings(RankerName.LEARNED, decisions, model), threads);
    Lexicon seen = new Lexicon(decided);
    reviewed.put(
        "Before review",
        set.name(),
        new TermMeasures(without(unaided, seen), set.gold()).precisionAt(NEXT));
    reviewed.put(
        "With the 200 decided by the gold list",
        set.name(),
        new TermMeasures(without(after, seen), set.gold()).precisionAt(NEXT));
  }

  private static Settings settings(
      RankerName ranker, Knowledge knowledge, @Nullable RankerModel model) {
    return new Settings(CandidateMethod.NESTED, ranker, knowledge, Settings.MAX_CANDIDATES, model);
  }

  private static List<String> without(List<String> terms, Lexicon known) {
    return terms.stream().filter(term -> !known.contains(term)).toList();
  }

  private static void put(
      ResultTable table, String row, String set, List<String> ranked, List<String> gold) {
    TermMeasures measures = new TermMeasures(ranked, gold);
    table.put(row, set, measures.precisionAt(N), measures.rPrecision());
  }
}
