package org.termhood.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.termhood.glossary.Glossary;
import org.termhood.glossary.TermPair;
import org.termhood.review.Decisions;

/** Writes a bilingual glossary in any {@link OutputFormat}. */
public final class GlossaryFile {
  private GlossaryFile() {}

  /** Writes the rows above the cut or, in a report, all rows. The stream is left open. */
  public static void write(Glossary glossary, OutputFormat format, OutputStream out)
      throws IOException {
    write(glossary, Decisions.NONE, format, out);
  }

  /** Writes a glossary to which these decisions have been applied. A report carries them on. */
  public static void write(
      Glossary glossary, Decisions applied, OutputFormat format, OutputStream out)
      throws IOException {
    List<TermPair> pairs = glossary.selected();
    switch (format) {
      case TSV -> TextTable.TSV.write(Column.ofPairs(), pairs, out);
      case CSV -> TextTable.CSV.write(Column.ofPairs(), pairs, out);
      case XLSX -> Spreadsheet.write("Glossary", Column.ofPairs(), pairs, out);
      case TBX -> writeTbx(Tbx.VERSION_2008, glossary, out);
      case TBX3 -> writeTbx(Tbx.VERSION_3, glossary, out);
      case JSONL -> JsonLines.write(pairs, JsonLines::pair, out);
      case TXT, OMEGAT -> PlainLines.write(pairs, PlainLines::omegaT, out);
      case HTML -> ReviewPage.of(glossary).write(applied.from(glossary.sourceLanguage()), out);
    }
  }

  private static void writeTbx(Tbx version, Glossary glossary, OutputStream out)
      throws IOException {
    String source = glossary.sourceLanguage();
    var concepts =
        glossary.selected().stream().map(p -> Concept.of(p, source, glossary.targetLanguage()));
    version.write(source, concepts.iterator(), out);
  }
}
