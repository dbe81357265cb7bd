package org.termhood.cli;

import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.CollectionReader;
import org.termhood.extraction.Ranking;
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
      CollectionReader reader,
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
}
