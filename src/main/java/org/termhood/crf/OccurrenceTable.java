package org.termhood.crf;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.termhood.crf.chain.ScoredSpan;
import org.termhood.output.Cells;
import org.termhood.text.Passage;
import org.termhood.text.Span;

/** Writes a tab-separated row for each occurrence of a term. */
public final class OccurrenceTable implements TaggedTextWriter {
  private static final int CONTEXT = 200;

  private final Writer out;

  /** Begins the table with its header. */
  public OccurrenceTable(Writer out) throws IOException {
    this.out = out;
    out.write("document\tbegin\tend\tterm\tscore\tsentence\n");
  }

  @Override
  public void write(TaggedText text) throws IOException {
    Passage passage = text.passage();
    for (ScoredSpan term : text.terms()) {
      Span span = term.span();
      out.write(
          String.format(
              Locale.ROOT,
              "%s\t%d\t%d\t%s\t%.4f\t%s\n",
              Cells.forScript(text.name()),
              span.begin(),
              span.end(),
              Cells.forScript(span.of(passage.text())),
              term.probability(),
              Cells.forScript(context(passage, span).of(passage.text()))));
    }
  }

  /** The term's sentence, or of a very long one the part around the term. */
  private static Span context(Passage passage, Span term) {
    Span sentence = passage.sentence(passage.sentenceOf(passage.wordAt(term.begin())));
    return new Span(
        Math.max(sentence.begin(), term.begin() - CONTEXT),
        Math.min(sentence.end(), term.end() + CONTEXT));
  }
}
