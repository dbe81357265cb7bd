package org.termhood.crf;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.termhood.input.TextFile;
import org.termhood.text.InputException;
import org.termhood.text.Span;

/**
 * A {@code .bio} file: a character or a word and its label on each row, and an empty line after
 * each sentence. Spans here are ranges of rows, counted from 0 without the lines between them.
 */
public final class BioFile {
  private static final Pattern BLANK = Pattern.compile("[\\s\u3000]*+");
  private static final Pattern REMARK = Pattern.compile("-DOCSTART-.*|# [^\t]*[=:][^\t]*");
  private static final Pattern HEADER =
      Pattern.compile("(?i).+[\t ,;|]\"?(labels?|tags?|bio|标签)\"?\\s*");

  private final Path path;
  private final List<String> lines;
  private final List<BioRow> rows = new ArrayList<>();

  /** The lines, from 0, that are rows. */
  private final BitSet rowLines = new BitSet();

  /** The rows that begin a sentence. */
  private final BitSet openings = new BitSet();

  private BioFile(Path path, List<String> lines) {
    this.path = path;
    this.lines = lines;
  }

  /** Whether the file has the extension {@code .bio}, in any letter case. */
  public static boolean isNamed(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".bio");
  }

  /**
   * Reads a file in which every row has a label.
   *
   * @throws InputException with the file and the line, if a row is malformed
   */
  public static BioFile read(Path path) {
    return read(path, null, true);
  }

  /**
   * Reads a file.
   *
   * @param encoding detected if null
   * @param labelled whether every row must have a label; rows that are to be tagged need none
   */
  public static BioFile read(Path path, @Nullable Charset encoding, boolean labelled) {
    String text = TextFile.read(path.toString(), TextFile.bytes(path), encoding);
    BioFile file = new BioFile(path, text.lines().toList());
    for (int line = 0; line < file.lines.size(); line++) {
      file.parse(line, labelled);
    }
    if (file.rows.isEmpty()) {
      throw new InputException(path + ": the file has no rows");
    }
    if (file.rows.size() > 2 && file.openings.cardinality() == file.rows.size()) {
      throw new InputException(
          path + ": an empty line follows every row; it should follow only a sentence");
    }
    return file;
  }

  private void parse(int number, boolean labelled) {
    String line = lines.get(number);
    if (BLANK.matcher(line).matches()
        || isEmptyRow(line)
        || REMARK.matcher(line).matches()
        || (rows.isEmpty() && HEADER.matcher(line).matches())) {
      return;
    }
    BioRow row = BioRow.parse(line);
    if (row == null || (labelled && row.label() == BioRow.UNLABELLED)) {
      String shown = line.length() > 40 ? line.substring(0, 40) + "..." : line;
      throw new InputException(
          "%s, line %d: expected a character or a word, a tab, and B, I or O, but found '%s'"
              .formatted(path, number + 1, shown.replaceAll("\\p{Cntrl}", " ")));
    }
    openings.set(rows.size(), number == 0 || !rowLines.get(number - 1));
    rowLines.set(number);
    rows.add(row);
  }

  /** A spreadsheet saves an empty row as its separators. */
  private boolean isEmptyRow(String line) {
    return !rows.isEmpty() && line.chars().allMatch(c -> c == rows.get(0).separator());
  }

  /** The character or word of each row. */
  public List<String> units() {
    return rows.stream().map(BioRow::unit).toList();
  }

  /** The rows of each sentence. */
  public List<Span> sentences() {
    List<Span> sentences = new ArrayList<>();
    for (int begin = 0; begin < rows.size(); ) {
      int next = openings.nextSetBit(begin + 1);
      int end = next < 0 ? rows.size() : next;
      sentences.add(new Span(begin, end));
      begin = end;
    }
    return sentences;
  }

  /** The rows of each term. An I that continues no term begins one. */
  public List<Span> terms() {
    List<Span> terms = new ArrayList<>();
    boolean open = false;
    for (int row = 0; row < rows.size(); row++) {
      char label = rows.get(row).label();
      if (open && !openings.get(row) && (label == 'I' || label == 'E')) {
        terms.add(new Span(terms.remove(terms.size() - 1).begin(), row + 1));
      } else if (label != 'O' && label != BioRow.UNLABELLED) {
        terms.add(new Span(row, row + 1));
      }
      open = label == 'B' || label == 'I';
    }
    return terms;
  }

  /**
   * Scores the terms of this file against those of another with the same rows.
   *
   * @throws InputException if the numbers of rows differ
   */
  public SpanScore scoreAgainst(BioFile gold) {
    if (rows.size() != gold.rows.size()) {
      throw new InputException(
          "%s has %d rows, but %s has %d"
              .formatted(path, rows.size(), gold.path, gold.rows.size()));
    }
    return SpanScore.of(terms(), gold.terms());
  }

  /** Writes the same lines, with the labels of these terms. */
  public void write(List<Span> terms, Writer out) throws IOException {
    char[] labels = labels(terms, rows.size());
    int row = 0;
    for (int line = 0; line < lines.size(); line++) {
      if (rowLines.get(line)) {
        out.append(rows.get(row).stem()).append(labels[row++]);
      } else {
        out.append(lines.get(line));
      }
      out.append('\n');
    }
  }

  private static char[] labels(List<Span> terms, int rows) {
    char[] labels = new char[rows];
    Arrays.fill(labels, 'O');
    for (Span term : terms) {
      Arrays.fill(labels, term.begin(), term.end(), 'I');
      labels[term.begin()] = 'B';
    }
    return labels;
  }
}
