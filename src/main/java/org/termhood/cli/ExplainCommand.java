package org.termhood.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.termhood.extraction.Explanation;
import org.termhood.extraction.Ranking;
import org.termhood.input.InputFile;
import org.termhood.input.InputFiles;
import org.termhood.uima.DocumentReader;
import org.termhood.uima.ExtractionPipeline;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Why one term ranks where it does. */
@Command(
    name = "explain",
    description = "Says why a term ranks where it does, or where it was dropped.",
    footer = {"%nExample:", "  termhood explain 支持向量机 papers/"})
final class ExplainCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(index = "0", paramLabel = "TERM", description = "The term, in any spelling.")
  private String term;

  @Mixin private InputOptions input;
  @Mixin private MethodOptions method;

  @Option(
      names = "--decisions",
      paramLabel = "FILE",
      description = "Decisions saved from the review page.")
  private @Nullable Path decisions;

  @Mixin private ThreadOptions threads;

  @Override
  public Integer call() {
    ExtractionPipeline pipeline = method.pipeline(decisions);
    // The inputs are all the arguments, so the term is the first of them.
    List<String> locations = input.inputs().subList(1, input.inputs().size());
    if (locations.isEmpty()) {
      throw new ParameterException(command.commandLine(), "Missing required parameter: 'INPUT'");
    }
    List<InputFile> documents = InputFiles.find(locations);
    DocumentReader reader = DocumentReader.of(documents, input.language(), input.encoding());
    try (Ranking ranking = Analysis.rank(reader, documents.size(), pipeline, threads.count())) {
      Explanation.of(term, ranking, ranking.cut(method.top())).forEach(System.out::println);
    }
    return input.report(reader) ? 1 : 0;
  }
}
