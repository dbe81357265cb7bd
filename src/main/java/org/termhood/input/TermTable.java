package org.termhood.input;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.termhood.input.Table.Row;
import org.termhood.text.InputException;

/**
 * A word list without its title and header, and what each of its columns holds.
 *
 * @param headings one for each column of the header; none if the list has no header
 */
record TermTable(List<Heading> headings, List<Row> rows) {
  /** A title and a header are looked for in so many rows. */
  private static final int TOP = 10;

  private static final int SAMPLE = 200;
  private static final Pattern TOTAL = Pattern.compile("Total|TOTAL|Sum|合计|总计|合計|總計");
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?\\d[\\d.,' \u00A0]*(?:[eE][-+]?\\d+)?%?");

  /**
   * Reads a list.
   *
   * @param columns whether the caller needs more than one column, so that even a text file is split
   */
  static TermTable read(Path file, boolean columns) {
    TermTable table = of(ListRows.read(file, columns));
    if (table.rows.isEmpty()) {
      throw new InputException(file + ": the list is empty");
    }
    return table.withoutTotal();
  }

  /** A spreadsheet's last row may add up a column of the others. */
  private TermTable withoutTotal() {
    Row last = rows.get(rows.size() - 1);
    boolean total =
        rows.size() > 1
            && TOTAL.matcher(last.cell(0)).matches()
            && last.cells().stream().anyMatch(TermTable::isNumber);
    return total ? new TermTable(headings, rows.subList(0, rows.size() - 1)) : this;
  }

  private static TermTable of(List<Row> rows) {
    boolean oneColumn = rows.stream().limit(SAMPLE).allMatch(row -> row.filled() == 1);
    for (int i = 0; i < Math.min(TOP, rows.size()); i++) {
      if (oneColumn ? headsOneColumn(rows, i) : headsColumns(rows, i)) {
        // The upper of two header rows names groups of columns.
        int header =
            !oneColumn
                    && i + 1 < rows.size()
                    && known(rows.get(i + 1)) > Math.max(1, known(rows.get(i)))
                ? i + 1
                : i;
        List<Heading> headings = rows.get(header).cells().stream().map(Heading::of).toList();
        return new TermTable(headings, rows.subList(header + 1, rows.size()));
      }
    }
    int title = 0;
    for (int i = 1; i < Math.min(TOP, rows.size()) && rows.get(i - 1).filled() == 1; i++) {
      if (isTitled(rows) && (oneColumn ? followsGap(rows, i) : rows.get(i).filled() > 1)) {
        title = i;
        break;
      }
    }
    return new TermTable(List.of(), rows.subList(title, rows.size()));
  }

  /**
   * "term" is a term too: below the first row it takes a capital, a title or a gap to be a header.
   */
  private static boolean headsOneColumn(List<Row> rows, int at) {
    String cell = String.join("", rows.get(at).cells());
    boolean plain = !cell.startsWith("T") && !cell.startsWith("术语");
    return Heading.of(cell) == Heading.TERM
        && rows.size() > 1
        && (at == 0 || (at < 4 && (!plain || followsGap(rows, at) || isTitled(rows))))
        && !(at + 1 < rows.size() && followsGap(rows, at + 1) && headsOneColumn(rows, at + 1));
  }

  private static boolean headsColumns(List<Row> rows, int at) {
    Row row = rows.get(at);

    if (row.filled() < 2) {
      return false;
    }
    boolean first = rows.subList(0, at).stream().allMatch(above -> above.filled() < 2);
    List<Row> below = rows.subList(at + 1, rows.size());
    boolean aboveNumbers =
        IntStream.range(0, row.cells().size())
            .anyMatch(c -> !row.cell(c).isEmpty() && !isNumber(row.cell(c)) && isNumeric(below, c));
    boolean named =
        row.cells().stream().map(Heading::of).anyMatch(Heading::namesTerms)
            && row.cells().stream().noneMatch(TermTable::isNumber);
    boolean wider = rows.subList(0, at).stream().allMatch(above -> above.filled() < row.filled());
    return (first && (named || aboveNumbers))
        || (named && known(row) > 1 && (wider || followsGap(rows, at)));
  }

  private static long known(Row row) {
    return row.cells().stream().map(Heading::of).filter(h -> h != Heading.UNKNOWN).count();
  }

  private static boolean isTitled(List<Row> rows) {
    return Heading.isTitle(String.join("", rows.get(0).cells()));
  }

  private static boolean followsGap(List<Row> rows, int at) {
    return rows.get(at).line() > rows.get(at - 1).line() + 1;
  }

  private static boolean isNumber(String cell) {
    return NUMBER.matcher(cell).matches();
  }

  private static boolean isNumeric(List<Row> rows, int column) {
    List<String> cells =
        rows.stream().limit(SAMPLE).map(row -> row.cell(column)).filter(c -> !c.isEmpty()).toList();
    return 2 * cells.stream().filter(TermTable::isNumber).count() > cells.size();
  }

  /** The columns named as terms, or else as languages, or else the first that holds words. */
  List<Integer> termColumns() {
    List<Integer> named = columns(c -> heading(c) == Heading.TERM);
    if (!named.isEmpty()) {
      return named.subList(0, 1);
    }
    List<Integer> sides = columns(c -> heading(c).namesTerms());
    if (!sides.isEmpty()) {
      return sides;
    }
    return List.of(wordColumns().stream().findFirst().orElse(0));
  }

  /** The source column and the target column; fewer if the list has no such two. */
  List<Integer> pairColumns() {
    List<Integer> sources = columns(c -> heading(c) == Heading.SOURCE);
    List<Integer> targets = columns(c -> heading(c) == Heading.TARGET);
    if (!sources.isEmpty() && !targets.isEmpty()) {
      return List.of(sources.get(0), targets.get(0));
    }
    List<Integer> named = columns(c -> heading(c).namesTerms());
    return named.size() > 1 ? named : wordColumns();
  }

  /** The column named as counts, or else the first numbers after the words, or else before them. */
  int countColumn() {
    int words = termColumns().get(0);
    List<Integer> choices = new ArrayList<>(columns(c -> heading(c) == Heading.COUNT));
    choices.addAll(columns(c -> c > words && isNumeric(rows, c)));
    choices.addAll(columns(c -> c < words && isNumeric(rows, c)));
    return choices.isEmpty() ? words + 1 : choices.get(0);
  }

  private List<Integer> wordColumns() {
    return columns(
        c ->
            heading(c) != Heading.OTHER
                && !isNumeric(rows, c)
                && rows.stream().limit(SAMPLE).anyMatch(row -> !row.cell(c).isEmpty()));
  }

  private Heading heading(int column) {
    return column < headings.size() ? headings.get(column) : Heading.UNKNOWN;
  }

  private List<Integer> columns(IntPredicate wanted) {
    int width = rows.stream().limit(SAMPLE).mapToInt(row -> row.cells().size()).max().orElse(0);
    return IntStream.range(0, Math.max(width, headings.size())).filter(wanted).boxed().toList();
  }
}
