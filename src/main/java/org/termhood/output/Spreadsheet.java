package org.termhood.output;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** A table as an XLSX workbook. Text goes into cells of the text type, which are never run. */
final class Spreadsheet {
  private static final int MAX_CELL = 32_767;
  private static final int ROWS_IN_MEMORY = 2_000;

  /** In a workbook, {@code _x0041_} stands for A unless its first character is itself escaped. */
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private Spreadsheet() {}

  static <T> void write(String name, List<Column<T>> columns, List<T> rows, OutputStream out)
      throws IOException {
    write(name, columns, rows, Worksheet.MAX_ROWS - 1, out);
  }

  /** Rows that one sheet cannot hold go on in the next. */
  static <T> void write(
      String name, List<Column<T>> columns, List<T> rows, int rowsInSheet, OutputStream out)
      throws IOException {
    Workbook workbook = new Workbook(out, "Termhood", null);
    for (int first = 0; first == 0 || first < rows.size(); first += rowsInSheet) {
      String sheet = first == 0 ? name : name + " " + (first / rowsInSheet + 1);
      int end = Math.min(rows.size(), first + rowsInSheet);
      fill(workbook.newWorksheet(sheet), columns, rows.subList(first, end));
    }
    workbook.finish();
    out.flush();
  }

  private static <T> void fill(Worksheet sheet, List<Column<T>> columns, List<T> rows)
      throws IOException {
    for (int c = 0; c < columns.size(); c++) {
      sheet.width(c, columns.get(c).width());
      sheet.value(0, c, columns.get(c).name());
      sheet.style(0, c).bold().fillColor("E3EFED").set();
    }
    sheet.freezePane(1, 1);
    sheet.setAutoFilter(0, 0, rows.size(), columns.size() - 1);
    for (int r = 1; r <= rows.size(); r++) {
      for (int c = 0; c < columns.size(); c++) {
        String value = columns.get(c).value().apply(rows.get(r - 1));
        if (columns.get(c).numeric()) {
          sheet.value(r, c, new BigDecimal(value));
        } else if (!value.isEmpty()) {
          sheet.value(r, c, cell(value));
        }
      }
      if (r % ROWS_IN_MEMORY == 0) {
        sheet.flush();
      }
    }
    sheet.finish();
  }

  private static String cell(String text) {
    String fitted = text.substring(0, Math.min(text.length(), MAX_CELL));
    return ESCAPE.matcher(Cells.oneLine(fitted)).replaceAll("_x005F_");
  }
}
