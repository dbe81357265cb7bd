package org.termhood.input;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.termhood.input.Table.Row;
import org.termhood.text.Characters;

/** The rows of a word list in any of its formats, without comment lines. */
final class ListRows {
  /** A line of a frequency list or of a jieba dictionary: a word, a count and perhaps a tag. */
  private static final Pattern COUNT_AND_TAG =
      Pattern.compile("(.*\\S) +(\\d+)(?: +[a-zA-Z]{1,4})?");

  /** A line of {@code uniq -c}. */
  private static final Pattern COUNT_FIRST = Pattern.compile("\\d+ +\\S.*");

  /** A line of a HanLP dictionary: a Chinese word, then tags with their counts. */
  private static final Pattern TAG_AND_COUNT =
      Pattern.compile(
          "(?=\\S*?\\p{IsHan})(\\S++) +[a-zA-Z]{1,4} +(\\d+)(?: +[a-zA-Z]{1,4} +\\d+)*+");

  private ListRows() {}

  /**
   * Reads the rows.
   *
   * @param columns whether a text file is split into columns even if it could be a plain list
   */
  static List<Row> read(Path file, boolean columns) {
    String name = file.toString();
    InputStream bytes = new BufferedInputStream(TextFile.bytes(file));
    List<Row> sheet = Table.sheet(name, bytes);
    if (sheet != null) {
      return sheet;
    }
    String text = TextFile.read(name, bytes, null);
    if (TbxRows.isXml(text) || Format.extension(name).equals("tbx")) {
      return TbxRows.read(name, text);
    }
    List<Row> lines = lines(text);
    boolean table =
        Format.extension(name).equals("csv")
            || lines.stream().anyMatch(line -> line.cell(0).indexOf('\t') >= 0)
            || lines.stream().limit(5).anyMatch(ListRows::isHeader);
    if (!table) {
      List<Row> counted = counted(lines, columns);
      if (!counted.isEmpty() || !columns) {
        return counted.isEmpty() ? lines : counted;
      }
    }
    return SeparatedRows.of(name, new BufferedReader(new StringReader(text)))
        .filter(ListRows::holdsContent)
        .toList();
  }

  private static List<Row> lines(String text) {
    List<Row> rows = new ArrayList<>();
    text.lines().forEach(line -> rows.add(new Row(rows.size() + 1, List.of(line))));
    return rows.stream().filter(ListRows::holdsContent).toList();
  }

  private static boolean holdsContent(Row row) {
    return row.filled() > 0 && !row.cell(0).startsWith("# ") && !row.cell(0).startsWith("```");
  }

  /** Commas and semicolons in a text file are part of its terms, unless a header says otherwise. */
  private static boolean isHeader(Row line) {
    List<String> cells = List.of(line.cell(0).split("[,;]", -1));
    return cells.size() > 1
        && cells.stream().map(Heading::of).anyMatch(Heading::namesTerms)
        && cells.stream().map(Heading::of).filter(h -> h != Heading.UNKNOWN).count() > 1;
  }

  /**
   * The lines as words and counts, or none if they are not that. "Wi-Fi 6" is a term, so unless
   * counts are asked for, every line must have one and most must be Chinese.
   */
  private static List<Row> counted(List<Row> lines, boolean asked) {
    if (asked && lines.stream().allMatch(line -> COUNT_FIRST.matcher(line.cell(0)).matches())) {
      return lines.stream()
          .map(line -> new Row(line.line(), List.of(line.cell(0).split(" +", 2))))
          .toList();
    }
    List<Row> rows = new ArrayList<>();
    int counted = 0;
    int chinese = 0;
    for (Row line : lines) {
      String text = line.cell(0);
      Matcher match = TAG_AND_COUNT.matcher(text);
      boolean found =
          text.indexOf(' ') > 0 && (match.matches() || match.usePattern(COUNT_AND_TAG).matches());
      rows.add(
          new Row(
              line.line(),
              found ? List.of(match.group(1), match.group(2)) : List.of(text.split(" +", -1))));
      counted += found ? 1 : 0;
      chinese += found && Characters.isHan(text.codePointAt(0)) ? 1 : 0;
    }
    boolean dictionary = counted == lines.size() && counted > 1 && 2 * chinese > counted;
    return dictionary || (asked && 2 * counted > lines.size()) ? rows : List.of();
  }
}
