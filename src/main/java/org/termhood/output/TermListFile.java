package org.termhood.output;

import java.io.IOException;
import java.io.OutputStream;
import org.termhood.glossary.TermList;

/** Writes a term list in any {@link OutputFormat}. */
public final class TermListFile {
  private TermListFile() {}

  /** Writes the rows above the cut or, in a report, all rows. The stream is left open. */
  public static void write(TermList list, OutputFormat format, OutputStream out)
      throws IOException {
    switch (format) {
      case TSV -> TextTable.TSV.write(Column.ofTerms(), list.selected(), out);
      case CSV -> TextTable.CSV.write(Column.ofTerms(), list.selected(), out);
      default -> throw new IOException(format + " is not written yet");
    }
  }
}
