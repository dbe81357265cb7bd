package org.termhood.review;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.termhood.glossary.Term;
import org.termhood.language.Language;
import org.termhood.text.TermKey;

/** How a decision changes the row of a term. */
final class TermRows implements Revision.Rows<Term> {
  private final Set<String> rejected;

  TermRows(List<String> rejectedTerms) {
    rejected = rejectedTerms.stream().map(TermKey::of).collect(Collectors.toSet());
  }

  @Override
  public Entry entry(Term row) {
    return Entry.of(row.text());
  }

  @Override
  public double score(Term row) {
    return row.score();
  }

  @Override
  public Term reworded(Term row, Entry wanted) {
    String text = wanted.source();
    if (text.equals(row.text())) {
      return row;
    }
    // The spellings of a mistake are not variants of its correction.
    boolean respelled = TermKey.of(text).equals(TermKey.of(row.text()));
    List<String> spellings = respelled ? Revision.before(row.variants(), row.text()) : List.of();
    return new Term(
        text,
        row.language(),
        row.score(),
        row.frequency(),
        row.documents(),
        spellings.stream().filter(spelling -> !spelling.equals(text)).toList(),
        row.synonyms().stream().filter(synonym -> !synonym.equals(text)).toList(),
        row.examples(),
        Revision.before(row.reasons(), Revision.reason("Extracted as “" + row.text() + "”")));
  }

  @Override
  public Term added(Entry wanted, double score) {
    return new Term(
        wanted.source(),
        Language.detect(wanted.source()).code(),
        score,
        0,
        0,
        List.of(),
        List.of(),
        List.of(),
        List.of(Revision.reason("Accepted earlier; this run did not find it")));
  }

  @Override
  public Term purged(Term row) {
    return new Term(
        row.text(),
        row.language(),
        row.score(),
        row.frequency(),
        row.documents(),
        row.variants(),
        row.synonyms().stream().filter(synonym -> !rejected.contains(TermKey.of(synonym))).toList(),
        row.examples(),
        row.reasons());
  }
}
