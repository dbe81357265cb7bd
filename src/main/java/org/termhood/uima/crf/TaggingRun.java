package org.termhood.uima.crf;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.collection.CollectionReader;
import org.apache.uima.jcas.JCas;
import org.termhood.crf.CorpusSample;
import org.termhood.crf.TaggedText;
import org.termhood.crf.TaggedTextWriter;
import org.termhood.crf.chain.ScoredSpan;
import org.termhood.text.Span;
import org.termhood.type.TermOccurrence;
import org.termhood.uima.Passages;
import org.termhood.uima.Pipeline;
import org.termhood.uima.Preprocessing;

/** Tags a collection in two passes: one for the statistics of the corpus, and one for its terms. */
public final class TaggingRun {
  private final CrfTagger tagger;
  private final int threads;

  /** What is finished while an earlier document is not. */
  private final Map<Integer, TaggedText> waiting = new HashMap<>();

  private int written;

  public TaggingRun(CrfTagger tagger, int threads) {
    this.threads = threads;
    this.tagger = tagger;
  }

  /**
   * Gives the tagger the statistics of the beginning of the collection. One thread reads it, so the
   * sample is always the same.
   *
   * @return whether any of it is in the language of the model
   */
  public boolean sample(CollectionReader reader) throws IOException {
    CorpusSample sample = new CorpusSample();
    Pipeline.run(
        new NumberedReader(reader, sample::isFull),
        Preprocessing.description(),
        1,
        jcas -> tagger.sample(jcas, sample));
    reader.close();
    tagger.useStatisticsOf(sample);
    return !sample.sentences().isEmpty();
  }

  /**
   * Tags the collection.
   *
   * @param sink gets each tagged CAS, on any thread
   * @param writer gets each document in the reader's order; one in another language has no terms
   */
  public void tag(CollectionReader reader, Pipeline.Sink sink, TaggedTextWriter writer) {
    NumberedReader numbered = new NumberedReader(reader, () -> false);
    Pipeline.run(
        numbered,
        Preprocessing.description(),
        threads,
        jcas -> {
          tagger.process(jcas);
          sink.accept(jcas);
          write(numbered.numberOf(jcas), text(jcas), writer);
        });
  }

  private TaggedText text(JCas jcas) {
    List<ScoredSpan> terms = new ArrayList<>();
    if (tagger.accepts(jcas)) {
      for (TermOccurrence term : jcas.getAnnotationIndex(TermOccurrence.class)) {
        terms.add(new ScoredSpan(new Span(term.getBegin(), term.getEnd()), term.getScore()));
      }
    }
    String name = DocumentMetaData.get(jcas).getDocumentId();
    return new TaggedText(name, Passages.language(jcas), Passages.of(jcas), terms);
  }

  private synchronized void write(int number, TaggedText text, TaggedTextWriter writer)
      throws IOException {
    waiting.put(number, text);
    for (TaggedText next = waiting.remove(written);
        next != null;
        next = waiting.remove(++written)) {
      writer.write(next);
    }
  }
}
