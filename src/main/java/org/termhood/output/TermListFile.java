package org.termhood.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermList;
import org.termhood.review.Decisions;

/** Writes a term list in any {@link OutputFormat}. */
public final class TermListFile {
  private TermListFile() {}

  /** Writes the rows above the cut or, in a report, all rows. The stream is left open. */
  public static void write(TermList list, OutputFormat format, OutputStream out)
      throws IOException {
    write(list, Decisions.NONE, format, out);
  }

  /** Writes a list to which these decisions have been applied. A report carries them forward. */
  public static void write(TermList list, Decisions applied, OutputFormat format, OutputStream out)
      throws IOException {
    List<Term> terms = list.selected();
    switch (format) {
      case TSV -> TextTable.TSV.write(Column.ofTerms(), terms, out);
      case CSV -> TextTable.CSV.write(Column.ofTerms(), terms, out);
      case XLSX -> Spreadsheet.write("Terms", Column.ofTerms(), terms, out);
      case TBX -> writeTbx(Tbx.VERSION_2008, terms, out);
      case TBX3 -> writeTbx(Tbx.VERSION_3, terms, out);
      case JSONL -> JsonLines.write(terms, JsonLines::term, out);
      case TXT -> PlainLines.write(terms, PlainLines::bare, out);
      case OMEGAT -> PlainLines.write(terms, PlainLines::omegaT, out);
      case HTML -> ReviewPage.of(list).write(applied, out);
    }
  }

  private static void writeTbx(Tbx version, List<Term> terms, OutputStream out) throws IOException {
    String language = terms.isEmpty() ? "en" : terms.get(0).language();
    version.write(language, terms.stream().map(Concept::of).iterator(), out);
  }
}
