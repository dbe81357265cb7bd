package org.termhood.input;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.termhood.text.Characters;

/**
 * The rows of a TSV, CSV or XLSX file, whatever its separator and encoding. Empty rows are left
 * out, and cells are trimmed.
 */
public final class Table {
  private Table() {}

  /**
   * One row.
   *
   * @param line where it begins in a text file, or its place among the stored rows of a sheet, from
   *     1
   */
  public record Row(long line, List<String> cells) {
    public Row {
      cells = cells.stream().map(Table::trim).toList();
    }

    /** The cell in a column counted from 0; empty if the row ends before it. */
    public String cell(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** The number of cells that hold something. */
    public int filled() {
      return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
  }

  /** All rows of a file. */
  public static List<Row> read(Path file) {
    try (Stream<Row> rows = stream(file, null)) {
      return rows.toList();
    }
  }

  /** The rows of a file, read as they are asked for. The caller closes the stream. */
  public static Stream<Row> stream(Path file, @Nullable Charset encoding) {
    return stream(file.toString(), TextFile.bytes(file), encoding);
  }

  /** The rows of a stream of bytes. Messages call it by the name, whose extension is a hint. */
  public static Stream<Row> stream(String name, InputStream in, @Nullable Charset encoding) {
    InputStream bytes = new BufferedInputStream(in);
    List<Row> sheet = sheet(name, bytes);
    return sheet != null
        ? sheet.stream()
        : SeparatedRows.of(name, TextFile.open(name, bytes, encoding))
            .filter(row -> row.filled() > 0);
  }

  /** The rows of a workbook; null, with the stream still unread, if it is text. */
  static @Nullable List<Row> sheet(String name, InputStream bytes) {
    try {
      Format format = Format.ofBytes(name, bytes);
      if (format == Format.TEXT) {
        return null;
      }
      try (bytes) {
        return SheetRows.read(name, format, Limits.readAll(name, bytes));
      }
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  static String trim(String cell) {
    int begin = 0;
    int end = cell.length();
    while (begin < end && Characters.isSpace(cell.charAt(begin))) {
      begin++;
    }
    while (end > begin && Characters.isSpace(cell.charAt(end - 1))) {
      end--;
    }
    return cell.substring(begin, end);
  }
}
