package org.termhood.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.termhood.input.Table;
import org.termhood.input.Table.Row;
import org.termhood.text.Folding;
import org.termhood.text.InputException;

/**
 * Reads the table that the review page saves: a line with the version, a header, and a row for each
 * decision. The page has its own reader, in {@code decisions-file.js}.
 */
final class DecisionsFile {
  private static final int VERSION = 1;
  private static final Pattern SIGNATURE =
      Pattern.compile("\"?termhood decisions version (\\d{1,9})");

  /** The apostrophe that keeps a spreadsheet from reading a term as a formula or a date. */
  private static final Pattern GUARD = Pattern.compile("^'(?=[=+@\"-]|[\\d .,:/%eE+-]+$)");

  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s_\uFEFF]+");

  private final Path file;
  private final List<String> columns;

  private DecisionsFile(Path file, Row header) {
    this.file = file;
    this.columns = names(header);
  }

  static List<Decision> read(Path file) {
    List<Row> rows = Table.read(file);
    int header = 0;
    while (header < rows.size() && !isHeader(rows.get(header))) {
      header++;
    }
    checkVersion(file, rows.subList(0, header));
    if (header == rows.size()) {
      throw new InputException(file + ": no header row with the columns 'decision' and 'term'");
    }
    DecisionsFile reader = new DecisionsFile(file, rows.get(header));
    List<Decision> decisions = new ArrayList<>();
    for (Row row : rows.subList(header + 1, rows.size())) {
      // Two files that were joined end to end repeat their first two lines.
      if (isHeader(row)) {
        reader = new DecisionsFile(file, row);
      } else if (signature(row).lookingAt()) {
        checkVersion(file, List.of(row));
      } else if (!reader.cell(row, "decision").isEmpty()) {
        decisions.add(reader.decision(row));
      }
    }
    return decisions;
  }

  private static void checkVersion(Path file, List<Row> aboveHeader) {
    for (Row row : aboveHeader) {
      Matcher signature = signature(row);
      if (signature.lookingAt()) {
        if (Integer.parseInt(signature.group(1)) > VERSION) {
          throw new InputException(
              file + ": decisions of version " + signature.group(1) + " need a newer Termhood");
        }
        return;
      }
    }
    throw new InputException(
        file + ": not a decisions file, which begins with 'Termhood decisions version 1'");
  }

  private static Matcher signature(Row row) {
    return SIGNATURE.matcher(String.join(" ", names(row)).strip());
  }

  private static boolean isHeader(Row row) {
    return names(row).containsAll(List.of("decision", "term"));
  }

  private static List<String> names(Row row) {
    return row.cells().stream().map(DecisionsFile::name).toList();
  }

  /** One of the format's own words, however it was typed. */
  private static String name(String cell) {
    return BETWEEN_WORDS.matcher(Folding.fold(cell)).replaceAll(" ").strip();
  }

  private Decision decision(Row row) {
    Entry extracted = new Entry(cell(row, "term"), cell(row, "translation"));
    Entry typed = new Entry(cell(row, "corrected term"), cell(row, "corrected translation"));
    if (extracted.source().isEmpty()) {
      throw fault(row, "the term is missing");
    }
    if (typed.isPair() && !extracted.isPair()) {
      throw fault(row, "a corrected translation, but no translation");
    }
    Entry wanted =
        new Entry(
            typed.source().isEmpty() ? extracted.source() : typed.source(),
            typed.target().isEmpty() ? extracted.target() : typed.target());
    String verdict = cell(row, "decision");
    return switch (name(verdict)) {
      case "reject", "rejected" -> Decision.reject(extracted);
      case "accept", "accepted" -> new Decision(extracted, wanted);
      case "correct", "corrected" -> {
        if (typed.source().isEmpty() && !typed.isPair()) {
          throw fault(row, "the correction is missing");
        }
        yield new Decision(extracted, wanted);
      }
      default -> throw fault(row, "'" + verdict + "' is not accept, reject or correct");
    };
  }

  private String cell(Row row, String column) {
    return GUARD.matcher(row.cell(columns.indexOf(column))).replaceFirst("");
  }

  private InputException fault(Row row, String cause) {
    return new InputException(file + ", line " + row.line() + ": " + cause);
  }
}
