package org.termhood.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.termhood.extraction.Ranking;
import org.termhood.index.IndexedPassage;
import org.termhood.input.InputFiles;
import org.termhood.text.InputException;
import org.termhood.uima.DocumentReader;
import org.termhood.uima.ExtractionPipeline;
import org.termhood.uima.Pipeline;
import org.termhood.uima.TermExtractor;

/** The first pass over the documents, which several commands share. */
final class Analysis {
  private Analysis() {}

  /** Analyses the documents and ranks their candidates, showing progress. */
  static Ranking rank(
      DocumentReader reader, int documents, ExtractionPipeline pipeline, int threads) {
    TermExtractor extractor = pipeline.extractor(threads);
    run("Reading", reader, documents, pipeline.annotators(false), threads, extractor::process);
    System.err.println("Ranking candidates");
    return extractor.rank();
  }

  /** Runs annotators over the documents, showing progress. */
  static void run(
      String stage,
      DocumentReader reader,
      int documents,
      AnalysisEngineDescription annotators,
      int threads,
      Pipeline.Sink sink) {
    try (Progress progress = new Progress(stage, documents, "texts")) {
      Pipeline.run(
          reader,
          annotators,
          threads,
          jcas -> {
            sink.accept(jcas);
            progress.step();
          });
    }
  }

  /** The indexed passages of a folder of documents, to rank in more than one way. */
  static List<IndexedPassage> passages(Path documents, ExtractionPipeline pipeline, int threads) {
    DocumentReader reader =
        DocumentReader.of(InputFiles.find(List.of(documents.toString())), null, null);
    TermExtractor extractor = pipeline.extractor(threads);
    List<IndexedPassage> passages = Collections.synchronizedList(new ArrayList<>());
    Pipeline.run(
        reader, pipeline.annotators(false), threads, jcas -> passages.add(extractor.indexed(jcas)));
    if (!reader.unreadable().isEmpty()) {
      throw new InputException(reader.unreadable().get(0));
    }
    passages.sort(Comparator.comparing(passage -> passage.origin().part()));
    return passages;
  }
}
