package org.termhood.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.termhood.glossary.Glossary;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermList;
import org.termhood.glossary.TermPair;
import org.termhood.output.JsonLines.Form;
import org.termhood.review.Decisions;

/**
 * The review page: one HTML file that holds its style, its script and its rows.
 *
 * @param languages the source and the target language of pairs; empty for terms
 */
record ReviewPage<T>(
    List<T> rows, int cut, List<String> languages, Form<T> summary, Form<T> details) {

  /** A browser cannot scroll through an element that is much taller than so many rows. */
  static final int MAX_ROWS = 200_000;

  private static final int ROWS_IN_BLOCK = 500;
  private static final List<String> STYLES = List.of("page.css", "list.css", "detail.css");
  private static final List<String> SCRIPTS =
      List.of(
          "dom.js",
          "report.js",
          "decisions.js",
          "decisions-file.js",
          "view.js",
          "list.js",
          "plot.js",
          "detail.js",
          "review.js",
          "controls.js");

  static ReviewPage<Term> of(TermList list) {
    return new ReviewPage<>(
        list.terms(), list.cut(), List.of(), PageRows::summary, PageRows::details);
  }

  static ReviewPage<TermPair> of(Glossary glossary) {
    List<String> languages = List.of(glossary.sourceLanguage(), glossary.targetLanguage());
    return new ReviewPage<>(
        glossary.pairs(), glossary.cut(), languages, PageRows::summary, PageRows::details);
  }

  /** The page begins with the earlier decisions, so that saving from it loses none. */
  void write(Decisions earlier, OutputStream stream) throws IOException {
    String style = resources(STYLES);
    String script = "'use strict';\n" + resources(SCRIPTS);
    String policy =
        "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; style-src "
            + allowed(style)
            + "; script-src "
            + allowed(script);
    String page = resources(List.of("page.html")).replace("{{policy}}", policy);
    String[] parts =
        page.replace("{{style}}", "<style>" + style + "</style>").split("\\{\\{rows}}", 2);

    stream.write(parts[0].getBytes(UTF_8));
    // The digest of the data names the browser's store, so two reports never share decisions.
    MessageDigest identity = sha256();
    Writer out = TextTable.writer(new DigestOutputStream(stream, identity));
    writeRows(earlier, out);
    out.flush();
    String id = HexFormat.of().formatHex(identity.digest(), 0, 16);
    out.write("<script data-report=\"" + id + "\">" + script + "</script>" + parts[1]);
    out.flush();
  }

  private void writeRows(Decisions earlier, Writer out) throws IOException {
    List<T> shown = rows.subList(0, Math.min(rows.size(), MAX_ROWS));
    JsonWriter json = open("report", out).beginObject();
    json.name("cut").value(Math.min(cut, shown.size()));
    json.name("leftOut").value(rows.size() - shown.size());
    json.name("rowsInBlock").value(ROWS_IN_BLOCK);
    JsonLines.array(languages, JsonLines::text, json.name("languages"));
    JsonLines.array(earlier.all(), PageRows::decision, json.name("decisions"));
    JsonLines.array(shown, summary, json.name("rows"));
    json.endObject();
    out.write("</script>\n");
    for (int first = 0; first < shown.size(); first += ROWS_IN_BLOCK) {
      List<T> block = shown.subList(first, Math.min(shown.size(), first + ROWS_IN_BLOCK));
      JsonLines.array(block, details, open("details-" + first / ROWS_IN_BLOCK, out));
      out.write("</script>\n");
    }
  }

  private static JsonWriter open(String id, Writer out) throws IOException {
    out.write("<script type=\"application/json\" id=\"" + id + "\">");
    JsonWriter json = new JsonWriter(out);
    json.setHtmlSafe(true);
    return json;
  }

  /** A browser drops carriage returns before it checks a digest, and a checkout may add them. */
  private static String resources(List<String> names) throws IOException {
    StringBuilder text = new StringBuilder();
    for (String name : names) {
      try (InputStream in = ReviewPage.class.getResourceAsStream("page/" + name)) {
        text.append(new String(requireNonNull(in, name).readAllBytes(), UTF_8).replace("\r", ""));
      }
    }
    return text.toString();
  }

  private static String allowed(String source) {
    byte[] digest = sha256().digest(source.getBytes(UTF_8));
    return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }
}
