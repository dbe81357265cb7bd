package org.termhood.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.collection.CollectionReader;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.output.AtomicFile;
import org.termhood.uima.Components;
import org.termhood.uima.DocumentReader;
import org.termhood.uima.Pipeline;
import org.termhood.uima.PipelineFile;
import org.termhood.uima.align.MemoryReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs a UIMA descriptor. */
@Command(
    name = "run",
    description =
        "Runs a UIMA aggregate or collection processing descriptor, such as those in pipelines/.",
    footer = {
      "%nExamples:",
      "  termhood run pipelines/extract.xml --input papers/ --out terms.tsv",
      "  termhood run pipelines/annotate.xml --input papers/ --out xmi/ --set termsLocation=terms.tsv"
    })
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(paramLabel = "PIPELINE", description = "The descriptor.")
  private Path descriptor;

  @Option(
      names = "--input",
      paramLabel = "PATH",
      arity = "1..*",
      description = "Sets the reader's sourceLocation.")
  private List<String> inputs = new ArrayList<>();

  @Option(names = "--out", paramLabel = "PATH", description = "Sets the pipeline's targetLocation.")
  private @Nullable Path out;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Sets any other parameter that the pipeline declares.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Override
  public Integer call() throws UIMAException {
    PipelineFile pipeline = PipelineFile.read(descriptor);
    if (!inputs.isEmpty()) {
      set(pipeline, ComponentParameters.PARAM_SOURCE_LOCATION, inputs);
    }
    if (out != null) {
      if (Files.isRegularFile(out)) {
        AtomicFile.check(
            out,
            Stream.of(inputs, settings.values(), List.of(descriptor.toString()))
                .flatMap(Collection::stream)
                .map(Path::of)
                .filter(Files::exists)
                .toList());
      }
      set(pipeline, ComponentParameters.PARAM_TARGET_LOCATION, List.of(out.toString()));
    }
    settings.forEach((name, value) -> set(pipeline, name, List.of(value)));
    pipeline
        .unset()
        .ifPresent(
            name -> {
              String option =
                  switch (name) {
                    case ComponentParameters.PARAM_SOURCE_LOCATION -> "--input PATH";
                    case ComponentParameters.PARAM_TARGET_LOCATION -> "--out PATH";
                    default -> "--set " + name + "=VALUE";
                  };
              throw new ParameterException(command.commandLine(), descriptor + " needs " + option);
            });
    CollectionReader reader = UIMAFramework.produceCollectionReader(pipeline.reader());
    List<AnalysisEngineDescription> engines = pipeline.engines();
    try (Progress progress = new Progress("Reading", 0, "texts")) {
      Pipeline.run(
          reader,
          engines.size() == 1 ? engines.get(0) : Components.sequence(engines),
          1,
          jcas -> progress.step());
    }
    List<String> unreadable =
        reader instanceof DocumentReader documents
            ? documents.unreadable()
            : reader instanceof MemoryReader memories ? memories.unreadable() : List.of();
    return Failure.reportSkipped(unreadable);
  }

  private void set(PipelineFile pipeline, String name, List<String> values) {
    try {
      if (!pipeline.set(name, values)) {
        throw new ParameterException(
            command.commandLine(), descriptor + " has no parameter " + name);
      }
    } catch (NumberFormatException e) {
      throw new ParameterException(command.commandLine(), name + " must be a number", e);
    }
  }
}
