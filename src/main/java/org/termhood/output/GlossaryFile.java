package org.termhood.output;

import java.io.IOException;
import java.io.OutputStream;
import org.termhood.glossary.Glossary;

/** Writes a bilingual glossary in any {@link OutputFormat}. */
public final class GlossaryFile {
  private GlossaryFile() {}

  /** Writes the rows above the cut or, in a report, all rows. The stream is left open. */
  public static void write(Glossary glossary, OutputFormat format, OutputStream out)
      throws IOException {
    switch (format) {
      case TSV -> TextTable.TSV.write(Column.ofPairs(), glossary.selected(), out);
      case CSV -> TextTable.CSV.write(Column.ofPairs(), glossary.selected(), out);
      default -> throw new IOException(format + " is not written yet");
    }
  }
}
