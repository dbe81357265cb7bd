package org.termhood.uima;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.termhood.input.InputFiles;
import org.termhood.input.TermFile;
import org.termhood.input.TextFile;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.text.Characters;
import org.termhood.text.InputException;
import org.termhood.text.Passage;

/** Reads word frequencies from documents, or from a list of words and counts. */
final class BackgroundFiles {
  private static final Pattern WORD_AND_COUNT =
      Pattern.compile("\\S.{0,60}[\\s,;]\\d+(\\s+\\w+)?\\s*");

  private BackgroundFiles() {}

  /** The frequencies of each language that the file or folder has words of. */
  static Map<Language, Frequencies> read(String location) {
    Map<Language, Map<String, Long>> counts = new EnumMap<>(Language.class);
    Path path = Path.of(location);
    if (isList(path)) {
      Map<String, Long> list = TermFile.readCounts(path);
      counts.put(Language.detect(String.join(" ", list.keySet())), list);
    } else {
      DocumentReader reader = DocumentReader.of(InputFiles.find(List.of(location)), null, null);
      AnalysisEngineDescription segmenters =
          Components.sequence(
              List.of(
                  Components.engine(HanLpSegmenter.class),
                  Components.engine(EnglishSegmenter.class)));
      Pipeline.run(
          reader,
          segmenters,
          1,
          jcas ->
              count(
                  Passages.untagged(jcas),
                  counts.computeIfAbsent(Passages.language(jcas), language -> new HashMap<>())));
      if (!reader.unreadable().isEmpty()) {
        throw new InputException(reader.unreadable().get(0));
      }
    }
    Map<Language, Frequencies> frequencies = new EnumMap<>(Language.class);
    counts.forEach((language, words) -> frequencies.put(language, Frequencies.of(words)));
    return frequencies;
  }

  /** Counts the words that have a letter. */
  static void count(Passage passage, Map<String, Long> counts) {
    for (int word = 0; word < passage.wordCount(); word++) {
      if (Characters.hasLetter(passage.text(), passage.begin(word), passage.end(word))) {
        counts.merge(passage.word(word), 1L, Long::sum);
      }
    }
  }

  /**
   * A table is a list. So is a text file in which most of the first lines are a word and a number.
   */
  private static boolean isList(Path path) {
    String name = path.toString().toLowerCase(Locale.ROOT);
    if (!Files.isRegularFile(path) || name.matches(".*\\.(pdf|docx?|html?|md|xmi)")) {
      return false;
    }
    if (name.matches(".*\\.(tsv|csv|xlsx)")) {
      return true;
    }
    try (BufferedReader reader = new BufferedReader(TextFile.open(path, null))) {
      List<String> lines = reader.lines().filter(line -> !line.isBlank()).limit(50).toList();
      return 2 * lines.stream().filter(WORD_AND_COUNT.asMatchPredicate()).count() > lines.size();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
