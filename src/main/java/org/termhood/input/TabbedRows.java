package org.termhood.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.termhood.input.Table.Row;

/**
 * Splits tab-separated rows. Most such files have no quoting, and a quotation mark in them is text.
 * A spreadsheet does quote, so marks are removed only where one would have had to add them.
 */
final class TabbedRows implements SeparatedRows.RowSource {
  private static final int MAX_CELL_LINES = 20;
  private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"]++|\"\")*+\"");
  private static final Pattern OPENED = Pattern.compile("\"(?:[^\"]++|\"\")*+");

  private final BufferedReader text;
  private final List<String> ahead = new ArrayList<>();
  private long line;
  private int width;

  TabbedRows(BufferedReader text, long linesRead) {
    this.text = text;
    this.line = linesRead;
  }

  @Override
  public @Nullable Row next() throws IOException {
    String first = peek(0);
    if (first == null) {
      return null;
    }
    long begins = line + 1;
    take(1);
    List<String> cells = new ArrayList<>(List.of(first.split("\t", -1)));
    boolean continued = true;
    while (continued) {
      continued = continueLastCell(cells);
    }
    rejoinQuotedTabs(cells);
    boolean allQuoted = cells.size() > 1 && cells.stream().allMatch(TabbedRows::isQuoted);
    cells.replaceAll(cell -> unquote(cell, allQuoted));
    return new Row(begins, cells);
  }

  /** Adds the lines that a quoted cell runs over, if they close it before their first tab. */
  private boolean continueLastCell(List<String> cells) throws IOException {
    int last = cells.size() - 1;
    StringBuilder cell = new StringBuilder(cells.get(last));
    for (int i = 0; i < MAX_CELL_LINES && OPENED.matcher(cell).matches(); i++) {
      String next = peek(i);
      if (next == null) {
        return false;
      }
      List<String> more = List.of(next.split("\t", -1));
      cell.append('\n').append(more.get(0));
      if (last + more.size() > 1 && isQuoted(cell.toString())) {
        cells.set(last, cell.toString());
        cells.addAll(more.subList(1, more.size()));
        take(i + 1);
        return true;
      }
      if (more.size() > 1) {
        return false;
      }
    }
    return false;
  }

  /** A tab between quotation marks belongs to a cell only if the row would else be too wide. */
  private void rejoinQuotedTabs(List<String> cells) {
    for (int i = 0; width > 1 && cells.size() > width && i < width; i++) {
      List<String> pieces = cells.subList(i, i + 1 + cells.size() - width);
      String cell = pieces.get(0).startsWith("\"") ? String.join("\t", pieces) : "";
      if (isQuoted(cell)) {
        pieces.clear();
        cells.add(i, cell);
      }
    }
    width = cells.size() > 1 ? cells.size() : width;
  }

  private static boolean isQuoted(String cell) {
    return cell.startsWith("\"") && QUOTED.matcher(cell).matches();
  }

  private static String unquote(String cell, boolean allQuoted) {
    if (!isQuoted(cell)) {
      return cell;
    }
    String inner = cell.substring(1, cell.length() - 1);
    boolean needed = inner.chars().anyMatch(c -> "\"\n\t,".indexOf(c) >= 0);
    return needed || allQuoted ? inner.replace("\"\"", "\"") : cell;
  }

  private @Nullable String peek(int offset) throws IOException {
    while (ahead.size() <= offset) {
      String next = text.readLine();
      if (next == null) {
        return null;
      }
      ahead.add(next);
    }
    return ahead.get(offset);
  }

  private void take(int lines) {
    ahead.subList(0, lines).clear();
    line += lines;
  }
}
