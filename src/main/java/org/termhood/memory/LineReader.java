package org.termhood.memory;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.termhood.input.InputFile;
import org.termhood.input.TextFile;
import org.termhood.text.InputException;

/** Two files whose lines translate each other. Their scripts tell which is which. */
final class LineReader implements UnitReader {
  private static final int SAMPLE = 200;

  private final BufferedReader chinese;
  private final BufferedReader english;
  private long line;

  /** What a first reading finds, so that a mismatch is refused before any work is done. */
  private record Survey(long lines, double chineseShare) {}

  LineReader(InputFile one, InputFile other, @Nullable Charset encoding) throws IOException {
    Survey first = survey(one, encoding);
    Survey second = survey(other, encoding);
    if (first.lines != second.lines) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s has %d lines and %s has %d; line-parallel files must have the same number",
              one.name(),
              first.lines,
              other.name(),
              second.lines));
    }
    if (first.lines > 0 && Math.abs(first.chineseShare - second.chineseShare) < 0.25) {
      throw new InputException(
          one.name() + " and " + other.name() + ": one must be Chinese and the other English");
    }
    boolean chineseFirst = first.chineseShare > second.chineseShare;
    chinese = open(chineseFirst ? one : other, encoding);
    english = open(chineseFirst ? other : one, encoding);
  }

  private static BufferedReader open(InputFile file, @Nullable Charset encoding) {
    return TextFile.open(file.name(), file.bytes().get(), encoding);
  }

  /** Blank lines at the end of a file do not count. */
  private static Survey survey(InputFile file, @Nullable Charset encoding) throws IOException {
    List<String> sample = new ArrayList<>();
    long read = 0;
    long lines = 0;
    try (BufferedReader text = open(file, encoding)) {
      for (String line = text.readLine(); line != null; line = text.readLine()) {
        read++;
        if (!line.isBlank()) {
          lines = read;
          if (sample.size() < SAMPLE) {
            sample.add(line);
          }
        }
      }
    }
    return new Survey(lines, (double) Scripts.chinese(sample) / Math.max(1, sample.size()));
  }

  @Override
  public @Nullable Unit next() throws IOException {
    while (true) {
      String one = chinese.readLine();
      String other = english.readLine();
      line++;
      if (one == null || other == null) {
        return null;
      }
      if (!one.isBlank() || !other.isBlank()) {
        return new Unit(line, List.of(new Variant("zh", one), new Variant("en", other)));
      }
    }
  }

  @Override
  public void close() throws IOException {
    try (english) {
      chinese.close();
    }
  }
}
