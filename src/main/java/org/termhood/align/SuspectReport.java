package org.termhood.align;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Suspect sentence pairs as TSV. */
public final class SuspectReport {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

  private SuspectReport() {}

  /** Writes a header and a row for each pair. The stream is flushed and left open. */
  public static void write(List<Suspect> suspects, OutputStream stream) throws IOException {
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    out.write("document\tline\tscore\ttermhood_gap\tsource\ttarget\n");
    for (Suspect suspect : suspects) {
      out.write(
          String.format(
              Locale.ROOT,
              "%s\t%d\t%.4f\t%.4f\t%s\t%s\n",
              cell(suspect.document()),
              suspect.line(),
              suspect.score(),
              suspect.termhoodGap(),
              cell(suspect.source()),
              cell(suspect.target())));
    }
    out.flush();
  }

  /** An apostrophe keeps a spreadsheet from reading a sentence as a formula or a quoted cell. */
  private static String cell(String text) {
    String line = CONTROL.matcher(text).replaceAll(" ").strip();
    return !line.isEmpty() && "=+-@\"".indexOf(line.charAt(0)) >= 0 ? "'" + line : line;
  }
}
