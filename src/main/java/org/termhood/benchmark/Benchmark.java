package org.termhood.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Prints the manual's table of speed and memory. {@code bin/benchmark} runs it. */
public final class Benchmark {
  private static final int PEER_LIMIT_SECONDS = 90;
  private static final int LIMIT_SECONDS = 1800;
  private static final List<String> PUBLISHED =
      List.of("--candidates", "delimiter", "--ranker", "hits");

  private final String launcher;
  private final Path scratch;

  private Benchmark(String launcher, Path scratch) {
    this.launcher = launcher;
    this.scratch = scratch;
  }

  /** Takes the launcher, a folder of Chinese UTF-8 text, and optionally {@code --large}. */
  public static void main(String[] args) throws IOException, InterruptedException {
    if (args.length < 2
        || !Files.isDirectory(Path.of(args[1]))
        || !List.of(args).subList(2, args.length).stream().allMatch("--large"::equals)) {
      System.err.println(
          "usage: benchmark FOLDER [--large]\nFOLDER holds Chinese text in UTF-8; --large adds runs on ten times as much.");
      System.exit(2);
    }
    Path scratch = Files.createTempDirectory("termhood-benchmark");
    try {
      new Benchmark(args[0], scratch).run(Path.of(args[1]), args.length > 2);
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private void run(Path corpus, boolean large) throws IOException, InterruptedException {
    System.out.println(
        "| Run | Text, MB | Threads | Seconds | Peak heap, MB | Time compared |\n| --- | --- | --- | --- | --- | --- |");
    Measurement start =
        hanlp(
            "HanLP, one sentence",
            "segment",
            Corpora.beginning(corpus, 30, scratch.resolve("sentence")),
            7);
    ours(
        "Default, two pages",
        List.of(),
        Corpora.beginning(corpus, 2500, scratch.resolve("pages")),
        2,
        7,
        Map.of("the one sentence", start));
    Measurement floor = hanlp("HanLP's segmenter (the floor)", "segment", corpus, 3);
    hanlp("HanLP's phrases", "phrases", corpus, 1);
    hanlp("HanLP's new words", "new-words", corpus, 1);
    Path tenth = Corpora.tenth(corpus, scratch.resolve("tenth"));
    Path tenfold = large ? Corpora.tenfold(corpus, scratch.resolve("tenfold")) : null;
    Path line = tenfold == null ? null : Corpora.oneLine(tenfold, scratch.resolve("line"));
    for (List<String> method : List.of(PUBLISHED, List.<String>of())) {
      String name = method.isEmpty() ? "Default" : "Published";
      Measurement small = ours(name, method, tenth, 2, 3, Map.of());
      Measurement two =
          ours(
              name, method, corpus, 2, 3, Map.of("the floor", floor, "a tenth of the text", small));
      ours(name, method, corpus, 1, 3, Map.of("two threads", two));
      if (tenfold != null && line != null) {
        Measurement many = ours(name, method, tenfold, 2, 1, Map.of("a tenth of the text", two));
        ours(name, method, tenfold, 1, 1, Map.of("two threads", many));
        if (method.isEmpty()) {
          ours(name + ", one file of one line", method, line, 2, 1, Map.of("many files", many));
        }
      }
    }
  }

  private Measurement hanlp(String name, String tool, Path corpus, int runs)
      throws IOException, InterruptedException {
    List<String> command =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+UseParallelGC",
            "-cp",
            System.getProperty("java.class.path"),
            HanLpTools.class.getName(),
            tool,
            corpus.toString());
    return report(
        name, corpus, 1, Measurement.median(command, runs, PEER_LIMIT_SECONDS, scratch), Map.of());
  }

  private Measurement ours(
      String name,
      List<String> method,
      Path corpus,
      int threads,
      int runs,
      Map<String, Measurement> others)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                launcher,
                "extract",
                corpus.toString(),
                "--threads",
                String.valueOf(threads),
                "--out",
                scratch.resolve("terms.tsv").toString()));
    command.addAll(method);
    return report(
        name, corpus, threads, Measurement.median(command, runs, LIMIT_SECONDS, scratch), others);
  }

  private static Measurement report(
      String name, Path corpus, int threads, Measurement run, Map<String, Measurement> others)
      throws IOException {
    StringJoiner compared = new StringJoiner("; ");
    new TreeMap<>(others)
        .forEach(
            (other, measured) ->
                compared.add(
                    String.format(
                        Locale.ROOT, "%.2f × %s", run.seconds() / measured.seconds(), other)));
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f | %d | %.2f | %s | %s |%n",
        name,
        Corpora.megabytes(corpus),
        threads,
        run.seconds(),
        run.peakMegabytes() == 0 ? "" : run.peakMegabytes(),
        run.failure() != null ? run.failure() : compared);
    return run;
  }
}
