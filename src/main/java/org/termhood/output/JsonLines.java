package org.termhood.output;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.List;
import org.termhood.glossary.Example;
import org.termhood.glossary.Reason;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermPair;

/** One JSON object a line, with all that is known of a term or a pair. */
final class JsonLines {
  private JsonLines() {}

  /** Writes a value as JSON. */
  interface Form<T> {
    void write(T value, JsonWriter json) throws IOException;
  }

  static <T> void write(List<T> rows, Form<T> form, OutputStream stream) throws IOException {
    Writer out = TextTable.writer(stream);
    for (T row : rows) {
      form.write(row, new JsonWriter(out));
      out.write('\n');
    }
    out.flush();
  }

  static void term(Term term, JsonWriter json) throws IOException {
    json.beginObject();
    json.name("term").value(term.text());
    json.name("score").jsonValue(Scores.text(term.score()));
    json.name("frequency").value(term.frequency());
    json.name("documents").value(term.documents());
    json.name("language").value(term.language());
    array(term.variants(), JsonLines::text, json.name("variants"));
    array(term.synonyms(), JsonLines::text, json.name("synonyms"));
    array(term.examples(), JsonLines::example, json.name("examples"));
    array(term.reasons(), JsonLines::reason, json.name("reasons"));
    json.endObject();
  }

  static void pair(TermPair pair, JsonWriter json) throws IOException {
    json.beginObject();
    json.name("source").value(pair.source());
    json.name("target").value(pair.target());
    json.name("score").jsonValue(Scores.text(pair.score()));
    json.name("frequency").value(pair.frequency());
    array(pair.alternatives(), JsonLines::alternative, json.name("alternatives"));
    array(pair.examples(), JsonLines::pairExample, json.name("examples"));
    array(pair.reasons(), JsonLines::reason, json.name("reasons"));
    json.endObject();
  }

  static <T> void array(List<T> values, Form<T> form, JsonWriter json) throws IOException {
    json.beginArray();
    for (T value : values) {
      form.write(value, json);
    }
    json.endArray();
  }

  static void text(String text, JsonWriter json) throws IOException {
    json.value(text);
  }

  private static void alternative(TermPair.Alternative other, JsonWriter json) throws IOException {
    json.beginObject();
    json.name("target").value(other.target());
    json.name("frequency").value(other.frequency());
    json.endObject();
  }

  private static void pairExample(TermPair.PairExample example, JsonWriter json)
      throws IOException {
    json.beginObject();
    example(example.source(), json.name("source"));
    example(example.target(), json.name("target"));
    json.endObject();
  }

  private static void example(Example example, JsonWriter json) throws IOException {
    json.beginObject();
    json.name("document").value(example.document());
    json.name("sentence").value(example.sentence());
    json.name("begin").value(example.begin());
    json.name("end").value(example.end());
    json.endObject();
  }

  private static void reason(Reason reason, JsonWriter json) throws IOException {
    json.beginObject();
    json.name("signal").value(reason.signal());
    json.name("detail").value(reason.detail());
    json.name("effect").jsonValue(Scores.text(reason.effect()));
    json.endObject();
  }
}
