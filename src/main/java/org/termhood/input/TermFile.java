package org.termhood.input;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.termhood.input.Table.Row;
import org.termhood.text.InputException;

/** Lexicons, stop lists, gold lists and result lists, as text, CSV, TSV, XLSX or TBX. */
public final class TermFile {
  /** Digits, perhaps in groups. "1.200" is left out, since it could be either of two numbers. */
  private static final Pattern WHOLE =
      Pattern.compile("(\\d{1,15}|\\d{1,3}(?:[, ']\\d{3}){1,4})(?:[.,]0{1,2})?");

  private static final Pattern EXPONENT = Pattern.compile("\\d(\\.\\d+)?[eE]\\+?(0?\\d|1[0-4])");

  private TermFile() {}

  /** A term and its translation. */
  public record Pair(String source, String target) {}

  /** The distinct terms of a list, in its order. A bilingual list gives those of both languages. */
  public static List<String> read(Path file) {
    TermTable table = TermTable.read(file, false);
    List<Integer> columns = table.termColumns();
    return table.rows().stream()
        .flatMap(row -> columns.stream().map(row::cell))
        .filter(term -> !term.isEmpty())
        .distinct()
        .toList();
  }

  /**
   * The pairs of a glossary or a result list, in its order. A row that lacks a side is left out.
   */
  public static List<Pair> readPairs(Path file) {
    TermTable table = TermTable.read(file, true);
    List<Integer> columns = table.pairColumns();
    if (columns.size() < 2) {
      throw new InputException(file + ": two columns are needed, a source and a target term");
    }
    return table.rows().stream()
        .map(row -> new Pair(row.cell(columns.get(0)), row.cell(columns.get(1))))
        .filter(pair -> !pair.source().isEmpty() && !pair.target().isEmpty())
        .toList();
  }

  /** The counts of a word-and-count list. Those of a repeated word are added up. */
  public static Map<String, Long> readCounts(Path file) {
    TermTable table = TermTable.read(file, true);
    int words = table.termColumns().get(0);
    int numbers = table.countColumn();
    Map<String, Long> counts = new LinkedHashMap<>();
    for (Row row : table.rows()) {
      counts.merge(row.cell(words), count(file, row, numbers), Long::sum);
    }
    counts.remove("");
    return counts;
  }

  private static long count(Path file, Row row, int column) {
    String cell = Normalizer.normalize(row.cell(column), Normalizer.Form.NFKC);
    Matcher whole = WHOLE.matcher(cell);
    if (whole.matches()) {
      return Long.parseLong(whole.group(1).replaceAll("\\D", ""));
    }
    if (EXPONENT.matcher(cell).matches()) {
      return Math.round(Double.parseDouble(cell));
    }
    String found = cell.isEmpty() ? "nothing" : "'" + cell + "'";
    throw new InputException(
        file + ":" + row.line() + ": a word needs a whole number as its count, not " + found);
  }
}
