package org.termhood.output;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.glossary.Example;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermPair;

/** A term or a pair as a termbase sees it: one concept, with its names in each language. */
record Concept(String note, List<Section> sections) {

  /** The names in one language, the main one first. */
  record Section(String language, List<Name> names) {}

  /**
   * One name.
   *
   * @param type a value of TBX-Basic's {@code termType}, or null for the main name
   */
  record Name(String text, @Nullable String type, @Nullable Example context) {}

  static Concept of(Term term) {
    List<Name> names = new ArrayList<>();
    names.add(new Name(term.text(), null, term.examples().stream().findFirst().orElse(null)));
    for (String synonym : term.synonyms()) {
      names.add(new Name(synonym, abbreviates(synonym, term) ? "abbreviation" : "fullForm", null));
    }
    term.variants().forEach(variant -> names.add(new Name(variant, "variant", null)));
    return new Concept(note(term), List.of(new Section(term.language(), names)));
  }

  /** Other translations go in the note: as names, a translation tool would offer them as right. */
  static Concept of(TermPair pair, String sourceLanguage, String targetLanguage) {
    var example = pair.examples().stream().findFirst();
    Name source = new Name(pair.source(), null, example.map(e -> e.source()).orElse(null));
    Name target = new Name(pair.target(), null, example.map(e -> e.target()).orElse(null));
    return new Concept(
        note(pair),
        List.of(
            new Section(sourceLanguage, List.of(source)),
            new Section(targetLanguage, List.of(target))));
  }

  static String note(Term term) {
    return figures(term.score(), term.frequency()) + ", documents " + term.documents();
  }

  static String note(TermPair pair) {
    String others = Column.alternatives(pair);
    return figures(pair.score(), pair.frequency())
        + (others.isEmpty() ? "" : "; also translated as " + others);
  }

  private static String figures(double score, long frequency) {
    return "score " + Scores.text(score) + ", frequency " + frequency;
  }

  private static boolean abbreviates(String synonym, Term term) {
    return spokenLength(synonym) < spokenLength(term.text());
  }

  /** A Chinese character says as much as a short word: LSTM is shorter than any three of them. */
  private static int spokenLength(String text) {
    return text.codePoints().map(c -> Character.isIdeographic(c) ? 4 : 1).sum();
  }
}
