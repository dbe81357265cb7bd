package org.termhood.uima;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.jspecify.annotations.Nullable;
import org.termhood.glossary.Term;
import org.termhood.input.Table;
import org.termhood.input.TermFile;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.text.Span;
import org.termhood.text.TermKey;
import org.termhood.type.Candidate;
import org.termhood.type.TermOccurrence;

/**
 * Marks the occurrences of the terms of a ranked list, with their scores and ranks. In a document
 * that has candidates it marks those, nested ones too; in any other, the longest matches.
 */
@ResourceMetaData(name = "Term Annotator")
@TypeCapability(
    inputs = "org.termhood.type.Candidate",
    outputs = "org.termhood.type.TermOccurrence")
public class TermAnnotator extends JCasAnnotator_ImplBase {
  /** A term list, best first: the TSV or CSV that the Term Extractor writes, or any lexicon. */
  public static final String PARAM_TERMS_LOCATION = "termsLocation";

  @ConfigurationParameter(name = PARAM_TERMS_LOCATION)
  private String termsLocation;

  private record Listed(String text, double score, int rank) {}

  private final Long2ObjectOpenHashMap<Listed> terms = new Long2ObjectOpenHashMap<>();
  private @Nullable Lexicon lexicon;

  /** An annotator of a list that is in memory. Any number of threads may call it. */
  public static TermAnnotator of(List<Term> list) {
    TermAnnotator annotator = new TermAnnotator();
    list.forEach(term -> annotator.add(term.text(), term.score()));
    return annotator;
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    Path file = Path.of(termsLocation);
    List<String> texts = TermFile.read(file);
    List<Table.Row> rows =
        termsLocation.toLowerCase(Locale.ROOT).matches(".*\\.[tc]sv")
            ? Table.read(file)
            : List.of();
    int column = rows.size() == texts.size() + 1 ? rows.get(0).cells().indexOf("score") : -1;
    for (int i = 0; i < texts.size(); i++) {
      try {
        add(texts.get(i), column < 0 ? 1 : Double.parseDouble(rows.get(i + 1).cell(column)));
      } catch (NumberFormatException e) {
        throw new InputException(
            file + ": line " + rows.get(i + 1).line() + ": the score is not a number", e);
      }
    }
  }

  private void add(String text, double score) {
    terms.putIfAbsent(TermKey.fingerprint(text), new Listed(text, score, terms.size() + 1));
  }

  @Override
  public void process(JCas jcas) {
    // A corpus that was annotated before has the terms of another list.
    jcas.removeAllIncludingSubtypes(TermOccurrence.type);
    String text = Passages.text(jcas);
    List<Span> candidates = Passages.spans(jcas, Candidate.class);
    for (Span span : candidates.isEmpty() ? lexicon().find(text) : candidates) {
      Listed term = terms.get(TermKey.fingerprint(text, span.begin(), span.end()));
      if (term != null) {
        TermOccurrence occurrence = new TermOccurrence(jcas, span.begin(), span.end());
        occurrence.setTerm(term.text());
        occurrence.setScore((float) term.score());
        occurrence.setRank(term.rank());
        occurrence.addToIndexes();
      }
    }
  }

  private synchronized Lexicon lexicon() {
    if (lexicon == null) {
      lexicon = new Lexicon(terms.values().stream().map(Listed::text).toList());
    }
    return lexicon;
  }
}
