package org.termhood.output;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A table as lines of UTF-8 text, under a header.
 *
 * @param start what the file begins with
 * @param escape how a cell of text is written
 */
record TextTable(String start, char separator, String lineEnd, UnaryOperator<String> escape) {

  /** Never quoted, so that splitting at tabs reads it. */
  static final TextTable TSV = new TextTable("", '\t', "\n", Cells::forScript);

  /** RFC 4180, after the byte-order mark without which Excel takes UTF-8 for a local encoding. */
  static final TextTable CSV = new TextTable("\uFEFF", ',', "\r\n", TextTable::quoted);

  /** A buffered UTF-8 writer, to be flushed and not closed: the stream is the caller's. */
  static Writer writer(OutputStream out) {
    return new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
  }

  <T> void write(List<Column<T>> columns, List<T> rows, OutputStream stream) throws IOException {
    Writer out = writer(stream);
    out.write(start);
    out.write(String.join("" + separator, columns.stream().map(Column::name).toList()));
    out.write(lineEnd);
    StringBuilder line = new StringBuilder();
    for (T row : rows) {
      line.setLength(0);
      for (Column<T> column : columns) {
        String value = column.value().apply(row);
        line.append(column.numeric() ? value : escape.apply(value)).append(separator);
      }
      line.setLength(line.length() - 1);
      out.append(line.append(lineEnd));
    }
    out.flush();
  }

  /** All text is quoted, since in many locales a spreadsheet splits at semicolons too. */
  private static String quoted(String text) {
    return text.isEmpty() ? text : '"' + Cells.forSpreadsheet(text).replace("\"", "\"\"") + '"';
  }
}
