package org.termhood.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.termhood.input.Table.Row;

/** Finds the separator of a text table, and splits its rows. */
final class SeparatedRows {
  private static final int SAMPLE = 1 << 15;
  private static final Pattern DECLARED =
      Pattern.compile("\"?sep=(.)\"?[,;\t]*(?:\\R|$)", Pattern.CASE_INSENSITIVE);

  /** The apostrophe that keeps a spreadsheet from running a cell as a formula. */
  private static final Pattern FORMULA_GUARD = Pattern.compile("^'(?=[=+@-])");

  private SeparatedRows() {}

  /** The rows of the text, which is closed with the stream. */
  static Stream<Row> of(String name, BufferedReader text) {
    try {
      String sample = TextFile.peek(text, SAMPLE);
      Matcher declared = DECLARED.matcher(sample);
      int skipped = declared.lookingAt() && text.readLine() != null ? 1 : 0;
      char separator = skipped > 0 ? declared.group(1).charAt(0) : separator(name, sample);
      RowSource source =
          separator == '\t' ? new TabbedRows(text, skipped) : csv(text, separator, skipped, false);
      Supplier<@Nullable Row> next = () -> next(name, source);
      return Stream.iterate(next.get(), Objects::nonNull, row -> next.get())
          .onClose(() -> close(name, text));
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  /** Rows one at a time. */
  interface RowSource {
    /** The next row, or null after the last. */
    @Nullable Row next() throws IOException;
  }

  private static @Nullable Row next(String name, RowSource source) {
    try {
      return source.next();
    } catch (IOException | UncheckedIOException e) {
      throw Faults.of(name, "not a valid table", e);
    }
  }

  private static void close(String name, Reader text) {
    try {
      text.close();
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  /** The separator that splits most rows alike. The extension's own keeps its place in a tie. */
  private static char separator(String name, String sample) throws IOException {
    boolean csv = Format.extension(name).equals("csv");
    long lines = sample.lines().filter(line -> !line.isBlank()).count();
    long tabbed = sample.lines().filter(line -> line.strip().indexOf('\t') > 0).count();
    if (2 * tabbed > lines || (!csv && tabbed > 0)) {
      return '\t';
    }
    char best = csv ? ',' : '\t';
    long most = csv ? 0 : lines / 2;
    for (char separator : new char[] {',', ';', '|'}) {
      long alike = rowsAlike(sample, separator);
      if (alike > most && (separator == ',' || 2 * alike > lines || lines < 4)) {
        best = separator;
        most = alike;
      }
    }
    return best;
  }

  /** The lines in the largest set of rows that have the same number of cells, two or more. */
  private static long rowsAlike(String sample, char separator) throws IOException {
    Map<Integer, Long> widths = new HashMap<>();
    RowSource rows = csv(new StringReader(sample), separator, 0, true);
    for (Row row = rows.next(); row != null; row = rows.next()) {
      if (row.cells().size() > 1) {
        widths.merge(row.cells().size(), 1L, Long::sum);
      }
    }
    return widths.values().stream().max(Long::compare).orElse(0L);
  }

  private static RowSource csv(Reader text, char separator, int skipped, boolean cutShort)
      throws IOException {
    CSVParser parser =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .setLenientEof(cutShort)
            .get()
            .parse(text);
    Iterator<CSVRecord> records = parser.iterator();
    return () -> {
      long line = skipped + parser.getCurrentLineNumber() + 1;
      if (!records.hasNext()) {
        return null;
      }
      List<String> cells =
          records.next().stream()
              .map(cell -> FORMULA_GUARD.matcher(cell).replaceFirst(""))
              .toList();
      return new Row(line, cells);
    };
  }
}
