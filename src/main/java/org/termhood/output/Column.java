package org.termhood.output;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermPair;

/**
 * A column of the tables that TSV, CSV and XLSX share.
 *
 * @param width in a workbook, counted in characters
 */
record Column<T>(String name, boolean numeric, int width, Function<T, String> value) {
  private static final String BETWEEN = " | ";

  static List<Column<Term>> ofTerms() {
    return List.of(
        text("term", 32, Term::text),
        number("score", t -> Scores.text(t.score())),
        number("frequency", t -> Long.toString(t.frequency())),
        number("documents", t -> Integer.toString(t.documents())),
        text("language", 12, Term::language),
        text("variants", 28, t -> String.join(BETWEEN, t.variants())),
        text("synonyms", 24, t -> String.join(BETWEEN, t.synonyms())),
        text("example", 90, t -> first(t.examples(), e -> e.sentence())),
        text("document", 28, t -> first(t.examples(), e -> e.document())));
  }

  static List<Column<TermPair>> ofPairs() {
    return List.of(
        text("source", 32, TermPair::source),
        text("target", 32, TermPair::target),
        number("score", p -> Scores.text(p.score())),
        number("frequency", p -> Long.toString(p.frequency())),
        text("alternatives", 36, Column::alternatives),
        text("source_example", 70, p -> first(p.examples(), e -> e.source().sentence())),
        text("target_example", 70, p -> first(p.examples(), e -> e.target().sentence())),
        text("document", 28, p -> first(p.examples(), e -> e.source().document())));
  }

  /** The other translations, each with its count. */
  static String alternatives(TermPair pair) {
    return pair.alternatives().stream()
        .map(other -> other.target() + " (" + other.frequency() + ")")
        .collect(Collectors.joining(BETWEEN));
  }

  private static <T> Column<T> text(String name, int width, Function<T, String> value) {
    return new Column<>(name, false, width, value);
  }

  private static <T> Column<T> number(String name, Function<T, String> value) {
    return new Column<>(name, true, 13, value);
  }

  private static <E> String first(List<E> examples, Function<E, String> part) {
    return examples.isEmpty() ? "" : part.apply(examples.get(0));
  }
}
