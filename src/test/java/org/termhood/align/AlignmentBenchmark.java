package org.termhood.align;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.termhood.cli.Run;
import org.termhood.input.TermFile.Pair;
import org.termhood.language.Language;
import org.termhood.memory.Direction;
import org.termhood.shard.LocalShards;
import org.termhood.uima.align.AlignmentPipeline;
import org.termhood.uima.align.AlignmentPipeline.Candidates;

/** Prints two tables of docs/glossaries.md, from the folder that {@code -Ddata} names. */
final class AlignmentBenchmark {
  private static final Direction DIRECTION = Direction.of("zh", "en");
  private static final int JUDGED = 500;

  private final Memories memories = Memories.given();

  @Test
  void suspects() throws IOException {
    System.out.println(
        "| Set | Shuffled | Report | Termhood gap alone | Above 0 | Shuffled among them |");
    for (String set : Memories.SETS) {
      suspects(set, memories.lines(set));
    }
  }

  @Test
  void paper() throws IOException {
    List<String> lines = new ArrayList<>(memories.lines("d2l"));
    lines.addAll(memories.lines("tico19"));
    List<Pair> gold =
        Stream.of("d2l", "tico19").flatMap(set -> memories.gold(set).stream()).toList();
    Path model = Memories.scratch("tagger.model");
    Run trained =
        Run.of("train", memories.data().resolve("terms/zh-cs-scicn/train.bio"), "--out", model);
    assertThat(trained.exit()).as(trained.err()).isZero();
    for (Candidates candidates : List.of(Candidates.NGRAM, Candidates.CRF, Candidates.NESTED)) {
      List<AlignedBatch> batches =
          Memories.annotate(
              lines.subList(0, 10_000),
              new AlignmentPipeline(DIRECTION, candidates, model.toString()));
      for (Aligner aligner :
          candidates == Candidates.NESTED
              ? List.of(Aligner.LINKS)
              : List.of(Aligner.LLR, Aligner.LLR_TERMHOOD)) {
        System.out.printf("| %s, %s |", candidates, aligner);
        for (int pairs : List.of(1000, 2000, 5000, 10_000)) {
          try (var corpus =
              LocalShards.of(batches.subList(0, pairs / batches.get(0).size()), Memories.THREADS)) {
            PairMeasures measures =
                Memories.measure(
                    Alignment.align(corpus, AlignmentSettings.of(aligner, JUDGED)), gold);
            System.out.printf(
                Locale.ROOT, " %.2f of %d |", measures.precision(JUDGED), measures.judged(JUDGED));
          }
        }
        System.out.println();
      }
    }
  }

  /** Passes the targets of a random twentieth of the pairs on to each other. */
  private static void suspects(String set, List<String> lines) throws IOException {
    List<Integer> rows = new ArrayList<>(IntStream.range(0, lines.size()).boxed().toList());
    Collections.shuffle(rows, new Random(7));
    int count = lines.size() / 20;
    List<String> spoiled = new ArrayList<>(lines);
    Set<Integer> shuffled = new HashSet<>();
    for (int i = 0; i < count; i++) {
      String target = lines.get(rows.get((i + 1) % count)).split("\t", 2)[1];
      spoiled.set(rows.get(i), lines.get(rows.get(i)).split("\t", 2)[0] + "\t" + target);
      shuffled.add(rows.get(i) + 1);
    }
    List<AlignedBatch> batches =
        Memories.annotate(spoiled, new AlignmentPipeline(DIRECTION, Candidates.NESTED, null));
    try (var corpus = LocalShards.of(batches, Memories.THREADS)) {
      Comparisons comparisons = Comparisons.of(corpus, Language.CHINESE, Language.ENGLISH);
      List<Suspect> ranked =
          Suspects.find(
              corpus, WordModel.learn(corpus), comparisons, Double.NEGATIVE_INFINITY, lines.size());
      assertThat(averagePrecision(ranked, shuffled)).isGreaterThan(0.85);
      List<Suspect> byGap =
          ranked.stream().sorted(Comparator.comparingDouble(s -> -s.termhoodGap())).toList();
      List<Suspect> flagged = ranked.stream().filter(suspect -> suspect.score() > 0).toList();
      System.out.printf(
          Locale.ROOT,
          "| %s | %d | %.3f | %.3f | %d | %d |%n",
          set,
          count,
          averagePrecision(ranked, shuffled),
          averagePrecision(byGap, shuffled),
          flagged.size(),
          flagged.stream().filter(suspect -> shuffled.contains(suspect.line())).count());
    }
  }

  private static double averagePrecision(List<Suspect> ranked, Set<Integer> wanted) {
    double sum = 0;
    int found = 0;
    for (int rank = 1; rank <= ranked.size(); rank++) {
      if (wanted.contains(ranked.get(rank - 1).line())) {
        sum += (double) ++found / rank;
      }
    }
    return sum / wanted.size();
  }
}
