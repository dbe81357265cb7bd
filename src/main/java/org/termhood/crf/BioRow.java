package org.termhood.crf;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One row of a {@code .bio} file: a unit, any further columns, and a label.
 *
 * @param stem the row up to its label, with the separator
 * @param label B, I or O; E or S for the end of a term or a whole one; or {@link #UNLABELLED}
 */
record BioRow(String unit, String stem, char label) {
  static final char UNLABELLED = ' ';

  private static final Pattern LABEL =
      Pattern.compile("\"?([BIOESM])(?:[-_][^\\s\"]+)?\"?", Pattern.CASE_INSENSITIVE);

  /** The row on a line that is not blank, or null if its last column is no label. */
  static @Nullable BioRow parse(String line) {
    String row = line.stripTrailing();
    for (char separator : "\t \u3000,;|".toCharArray()) {
      int last = row.lastIndexOf(separator);
      Matcher label = LABEL.matcher(row.substring(last + 1).strip());
      if (last > 0 && label.matches()) {
        char letter = label.group(1).toUpperCase(Locale.ROOT).charAt(0);
        String unit = firstColumn(row.substring(0, last), separator);
        return new BioRow(unit, row.substring(0, last + 1), letter == 'M' ? 'I' : letter);
      }
      // In a file of tabs or spaces, the other separators are text.
      if (last > 0 && separator == '\t') {
        return null;
      }
    }
    return row.strip().contains(" ") ? null : new BioRow(row.strip(), row + '\t', UNLABELLED);
  }

  char separator() {
    return stem.charAt(stem.length() - 1);
  }

  /** A unit that is white space stands for one space. */
  private static String firstColumn(String columns, char separator) {
    String rest = columns.stripLeading();
    if (rest.isEmpty()) {
      return " ";
    }
    int end = rest.indexOf(separator, rest.startsWith("\"" + separator + "\"") ? 2 : 1);
    String unit = (end < 0 ? rest : rest.substring(0, end)).strip();
    boolean quoted = unit.length() > 2 && unit.startsWith("\"") && unit.endsWith("\"");
    return quoted ? unit.substring(1, unit.length() - 1).replace("\"\"", "\"") : unit;
  }
}
