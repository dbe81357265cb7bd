package org.termhood.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.termhood.extraction.Ranking;
import org.termhood.extraction.Summary;
import org.termhood.glossary.TermList;
import org.termhood.uima.DocumentReader;
import org.termhood.uima.ExtractionPipeline;
import org.termhood.uima.SentenceTermhoodAnnotator;
import org.termhood.uima.TermAnnotator;
import org.termhood.uima.XmiCorpusWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Documents in, ranked terms out. */
@Command(
    name = "extract",
    description = "Writes the terms of some documents, best first.",
    footer = {
      "%nExamples:",
      "  termhood extract papers/ --out terms.xlsx",
      "  termhood extract papers/ --out report.html --decisions decisions.tsv",
      "  termhood extract papers/ --candidates delimiter --ranker hits --top 5000 --xmi xmi/"
    })
final class ExtractCommand implements Callable<Integer> {

  @Mixin private InputOptions input;
  @Mixin private OutputOptions output;

  @Option(
      names = "--xmi",
      paramLabel = "DIR",
      description = "Also write the documents as XMI, with their terms marked.")
  private @Nullable Path xmi;

  @Mixin private MethodOptions method;
  @Mixin private ThreadOptions threads;

  @Override
  public Integer call() throws InterruptedException {
    ExtractionPipeline pipeline = method.pipeline(output.decisionsFile());
    int threadCount = threads.count(input.documents());
    List<Path> inputs = Stream.concat(input.files().stream(), method.files().stream()).toList();
    Preload.startLanguage(input, pipeline);
    output.check(inputs);
    Preload.awaitUima();
    DocumentReader reader = input.open();
    try (XmiCorpusWriter writer = xmi == null ? null : XmiCorpusWriter.of(xmi, inputs);
        Ranking ranking = Analysis.rank(reader, input.documents().size(), pipeline, threadCount)) {
      TermList list = ranking.termList(method.top(), output.isReport());
      if (writer != null) {
        annotate(pipeline, ranking, output.decided(list), writer);
      }
      TermList written = output.write(list);
      if (writer != null) {
        writer.collectionProcessComplete();
      }
      Summary.of(ranking, written.cut()).forEach(System.err::println);
    }
    return input.report(reader) ? 1 : 0;
  }

  private void annotate(
      ExtractionPipeline pipeline, Ranking ranking, TermList list, XmiCorpusWriter writer) {
    TermAnnotator terms = TermAnnotator.of(list.selected());
    SentenceTermhoodAnnotator sentences = SentenceTermhoodAnnotator.of(ranking);
    Analysis.run(
        "Writing XMI",
        input.open(),
        input.documents().size(),
        pipeline.annotators(true),
        threads.count(),
        jcas -> {
          terms.process(jcas);
          sentences.process(jcas);
          writer.process(jcas);
        });
  }
}
