package org.termhood.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermPair;

/** Text with no header: a bare list of terms, or OmegaT's source, target and comment. */
final class PlainLines {
  private PlainLines() {}

  static <T> void write(List<T> rows, Function<T, String> line, OutputStream stream)
      throws IOException {
    Writer out = TextTable.writer(stream);
    for (T row : rows) {
      out.append(line.apply(row)).append('\n');
    }
    out.flush();
  }

  static String bare(Term term) {
    return Cells.oneLine(term.text());
  }

  /** The target is left for the translator to fill in. */
  static String omegaT(Term term) {
    return omegaT(term.text(), "", Concept.note(term));
  }

  static String omegaT(TermPair pair) {
    return omegaT(pair.source(), pair.target(), Concept.note(pair));
  }

  private static String omegaT(String source, String target, String comment) {
    // OmegaT passes over a line that begins with #.
    return (source.startsWith("#") ? " " : "")
        + String.join("\t", Cells.oneLine(source), Cells.oneLine(target), Cells.oneLine(comment));
  }
}
