package org.termhood.output;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import org.termhood.glossary.Example;
import org.termhood.glossary.Reason;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermPair;
import org.termhood.review.Decision;
import org.termhood.review.Entry;

/**
 * Rows as the review page's {@code report.js} reads them. They are arrays, since names would double
 * the size of the page. A summary is what the list needs; details are parsed when a row is opened.
 */
final class PageRows {
  private PageRows() {}

  static void summary(Term term, JsonWriter json) throws IOException {
    json.beginArray().value(Cells.oneLine(term.text())).value("");
    json.jsonValue(Scores.text(term.score())).value(term.frequency());
    json.value(term.documents()).value(term.language());
    JsonLines.array(term.variants(), JsonLines::text, json);
    JsonLines.array(term.synonyms(), JsonLines::text, json);
    json.endArray();
  }

  static void summary(TermPair pair, JsonWriter json) throws IOException {
    json.beginArray().value(Cells.oneLine(pair.source())).value(Cells.oneLine(pair.target()));
    json.jsonValue(Scores.text(pair.score())).value(pair.frequency()).beginArray();
    for (TermPair.Alternative other : pair.alternatives()) {
      json.beginArray().value(Cells.oneLine(other.target())).value(other.frequency()).endArray();
    }
    json.endArray().endArray();
  }

  static void details(Term term, JsonWriter json) throws IOException {
    details(term.examples().stream().map(List::of).toList(), term.reasons(), json);
  }

  static void details(TermPair pair, JsonWriter json) throws IOException {
    var examples = pair.examples().stream().map(e -> List.of(e.source(), e.target())).toList();
    details(examples, pair.reasons(), json);
  }

  private static void details(List<List<Example>> examples, List<Reason> reasons, JsonWriter json)
      throws IOException {
    json.beginArray().beginArray();
    for (List<Example> sides : examples) {
      json.beginArray().value(sides.get(0).document());
      for (Example side : sides) {
        json.beginArray().value(side.sentence()).value(side.begin()).value(side.end()).endArray();
      }
      json.endArray();
    }
    json.endArray().beginArray();
    for (Reason reason : reasons) {
      json.beginArray().value(reason.signal()).value(reason.detail());
      json.jsonValue(Scores.text(reason.effect())).endArray();
    }
    json.endArray().endArray();
  }

  static void decision(Decision decision, JsonWriter json) throws IOException {
    json.beginArray();
    entry(decision.extracted(), json);
    Entry wanted = decision.wanted();
    if (wanted == null) {
      json.nullValue();
    } else {
      entry(wanted, json);
    }
    json.endArray();
  }

  private static void entry(Entry entry, JsonWriter json) throws IOException {
    json.beginArray();
    json.value(Cells.oneLine(entry.source())).value(Cells.oneLine(entry.target()));
    json.endArray();
  }
}
