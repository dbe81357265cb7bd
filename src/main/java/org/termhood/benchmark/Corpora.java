package org.termhood.benchmark;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.termhood.text.Characters;

/** Makes smaller and larger corpora from a real one. */
final class Corpora {
  /** The commonest characters make the function words, and are left as they are. */
  private static final int KEPT = 150;

  private Corpora() {}

  static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  static double megabytes(Path folder) throws IOException {
    return (double) files(folder).stream().mapToLong(file -> file.toFile().length()).sum() / 1e6;
  }

  /** Every tenth document. */
  static Path tenth(Path corpus, Path target) throws IOException {
    List<Path> files = files(corpus);
    Files.createDirectories(target);
    for (int i = 0; i < files.size(); i += 10) {
      Files.copy(files.get(i), target.resolve(i + ".txt"));
    }
    return target;
  }

  /** One document that holds the first characters of the corpus. */
  static Path beginning(Path corpus, int characters, Path target) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Iterator<Path> files = files(corpus).iterator();
        files.hasNext() && text.length() < characters; ) {
      text.append(Files.readString(files.next()));
    }
    Files.writeString(
        Files.createDirectories(target).resolve("0.txt"),
        text.codePoints()
            .limit(characters)
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append));
    return target;
  }

  /**
   * The corpus and nine variations of it. In each, a different quarter of the characters trade
   * places with others of like frequency, so that new words and phrases keep coming, faster than in
   * real text.
   */
  static Path tenfold(Path corpus, Path target) throws IOException {
    List<Path> files = files(corpus);
    long[] counts = new long[Character.MAX_VALUE + 1];
    for (Path file : files) {
      Files.readString(file).chars().filter(Characters::isHan).forEach(c -> counts[c]++);
    }
    List<Integer> ranked =
        IntStream.range(0, counts.length)
            .filter(c -> counts[c] > 0)
            .boxed()
            .sorted(Comparator.comparingLong(c -> -counts[c]))
            .toList();
    Files.createDirectories(target);
    for (int copy = 0; copy < 10; copy++) {
      Map<Integer, Integer> trades = new HashMap<>();
      Random random = new Random(copy);
      for (int rank = KEPT; copy > 0 && rank < ranked.size(); rank++) {
        if (random.nextInt(4) == 0) {
          trades.put(
              ranked.get(rank),
              ranked.get(Math.min(ranked.size() - 1, rank + 1 + random.nextInt(50))));
        }
      }
      for (int i = 0; i < files.size(); i++) {
        int[] text =
            Files.readString(files.get(i))
                .codePoints()
                .map(c -> trades.getOrDefault(c, c))
                .toArray();
        Files.writeString(
            target.resolve(copy + "-" + i + ".txt"), new String(text, 0, text.length));
      }
    }
    return target;
  }

  /** The whole corpus as one file with no line break. */
  static Path oneLine(Path corpus, Path target) throws IOException {
    try (Writer out = Files.newBufferedWriter(Files.createDirectories(target).resolve("0.txt"))) {
      for (Path file : files(corpus)) {
        out.write(Files.readString(file).replace("\n", "").replace("\r", ""));
      }
    }
    return target;
  }
}
