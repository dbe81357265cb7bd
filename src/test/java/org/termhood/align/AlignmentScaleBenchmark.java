package org.termhood.align;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.termhood.cli.Termhood;
import org.termhood.language.Language;

/**
 * Times the align command on 10,000 and on 100,000 sentence pairs, each in a new JVM with a heap of
 * 2 GB. The sets in the folder that {@code -Ddata} names have about half as many pairs, so they are
 * used twice, the second time with every content word disguised: the vocabulary doubles, which is
 * more than real text would add.
 */
final class AlignmentScaleBenchmark {
  private static final int PAIRS = 100_000;
  private static final Pattern WORD = Pattern.compile("[a-z]{4,}");

  @Test
  void scale() throws IOException, InterruptedException {
    Memories memories = Memories.given();
    List<String> lines = new ArrayList<>();
    for (String set : Memories.SETS) {
      lines.addAll(memories.lines(set));
    }
    Set<String> english = Set.copyOf(Language.ENGLISH.stopWords());
    for (int i = 0; lines.size() < PAIRS; i++) {
      lines.add(disguised(lines.get(i), english));
    }
    System.out.println("| Sentence pairs | Time | CPU time |");
    time(IntStream.range(0, PAIRS / 10).mapToObj(i -> lines.get(10 * i)).toList());
    time(lines);
  }

  /** Reverses each longer Chinese word, and puts a letter before each English content word. */
  private static String disguised(String line, Set<String> functionWords) {
    StringBuilder text = new StringBuilder(line);
    for (var token : Language.CHINESE.tokens(line.substring(0, line.indexOf('\t')))) {
      if (Language.detect(token.of(line)) == Language.CHINESE) {
        text.replace(
            token.begin(), token.end(), new StringBuilder(token.of(line)).reverse().toString());
      }
    }
    return WORD.matcher(text)
        .replaceAll(word -> functionWords.contains(word.group()) ? "$0" : "q$0");
  }

  private static void time(List<String> lines) throws IOException, InterruptedException {
    Path memory = Files.write(Memories.scratch("pairs.tsv"), lines);
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx2g",
                "-XX:+UseParallelGC",
                "-cp",
                System.getProperty("java.class.path"),
                Termhood.class.getName(),
                "align",
                memory.toString(),
                "--top=0",
                "--threads=" + Memories.THREADS,
                "--out=" + Memories.scratch("glossary.tsv"))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    Duration cpu = Duration.ZERO;
    while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
      cpu = process.info().totalCpuDuration().orElse(cpu);
    }
    assertThat(process.exitValue()).isZero();
    System.out.printf(
        Locale.ROOT,
        "| %,d | %.0f s | %d s |%n",
        lines.size(),
        (System.nanoTime() - start) / 1e9,
        cpu.toSeconds());
  }
}
