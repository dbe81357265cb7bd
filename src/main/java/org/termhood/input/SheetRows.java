package org.termhood.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.input.Table.Row;
import org.termhood.text.InputException;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/** The rows of a workbook's longest sheet; the others are taken for a cover or for notes. */
final class SheetRows extends DefaultHandler {
  private final String name;
  private List<Row> longest = List.of();
  private List<Row> sheet = new ArrayList<>();
  private final List<String> cells = new ArrayList<>();
  private @Nullable StringBuilder cell;
  private boolean anyTable;
  private long line;
  private int length;

  private SheetRows(String name) {
    this.name = name;
  }

  static List<Row> read(String name, Format format, byte[] bytes) {
    SheetRows rows = new SheetRows(name);
    Parsers.parse(name, format, bytes, rows);
    if (!rows.anyTable) {
      throw new InputException(name + ": holds no table; save it as text, CSV or XLSX");
    }
    return rows.longest;
  }

  @Override
  public void startElement(String uri, String element, String qualified, Attributes attributes) {
    switch (element) {
      case "table" -> {
        anyTable = true;
        sheet = new ArrayList<>();
        line = 0;
      }
      case "tr" -> cells.clear();
      case "td" -> cell = new StringBuilder();
      // A comment on the cell follows.
      case "br" -> endCell();
      default -> {}
    }
  }

  @Override
  public void endElement(String uri, String element, String qualified) {
    switch (element) {
      case "table" -> longest = sheet.size() > longest.size() ? sheet : longest;
      case "tr" -> {
        Row row = new Row(++line, cells);
        if (row.filled() > 0) {
          sheet.add(row);
        }
      }
      case "td" -> endCell();
      default -> {}
    }
  }

  @Override
  public void characters(char[] characters, int start, int count) {
    if (cell != null) {
      length += count;
      Limits.checkLength(name, length, Limits.TEXT_CHARACTERS);
      cell.append(characters, start, count);
    }
  }

  private void endCell() {
    if (cell != null) {
      Limits.checkLength(name, ++length, Limits.TEXT_CHARACTERS);
      cells.add(cell.toString());
      cell = null;
    }
  }
}
