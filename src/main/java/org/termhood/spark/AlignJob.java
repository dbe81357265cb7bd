package org.termhood.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.termhood.align.AlignedBatch;
import org.termhood.align.Alignment;
import org.termhood.align.AlignmentSettings;
import org.termhood.cli.AlignerOptions;
import org.termhood.glossary.Glossary;
import org.termhood.input.InputFile;
import org.termhood.memory.Memory;
import org.termhood.memory.MemoryFile;
import org.termhood.memory.PairBatch;
import org.termhood.output.GlossaryFile;
import org.termhood.output.OutputFormat;
import org.termhood.review.Decisions;
import org.termhood.uima.align.AlignedCas;
import org.termhood.uima.align.AlignmentPipeline;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code termhood align} on Spark. */
@Command(
    name = "align",
    description = "Writes the bilingual glossary of a translation memory, best pair first.",
    footer = {
      "%nExample:",
      "  spark-submit --class org.termhood.spark.SparkJob termhood-all.jar align hdfs:///memories --out hdfs:///glossary.tsv"
    })
final class AlignJob implements Callable<Integer> {
  @Mixin private JobOptions job;
  @Mixin private AlignerOptions method;

  /** A memory in one file, or in two that are parallel line by line. */
  private record Source(HadoopFile file, @Nullable HadoopFile partner) implements Serializable {}

  @Override
  public Integer call() throws IOException {
    AlignmentPipeline given = method.pipeline();
    try (Cluster cluster = new Cluster()) {
      List<HadoopFile> files = HadoopFile.find(job.inputs, cluster.hadoop());
      HadoopOutput output = job.output(cluster, files, given.model());
      OutputFormat format = output.format();
      Decisions decisions = JobOptions.decisions(cluster.ship(job.decisions));
      AlignmentSettings settings = method.settings(format.isReport(), decisions);
      SparkShards<AlignedBatch> batches =
          analyse(cluster, files, given, cluster.ship(given.model()), job.encodingName());
      cluster.require(batches);
      Glossary glossary = decisions.apply(Alignment.align(batches, settings));
      output.write(out -> GlossaryFile.write(glossary, decisions, format, out));
      System.err.println(glossary.cut() + " term pairs.");
      return cluster.finish();
    }
  }

  private static SparkShards<AlignedBatch> analyse(
      Cluster cluster,
      List<HadoopFile> files,
      AlignmentPipeline given,
      @Nullable String model,
      @Nullable String encoding) {
    Map<String, HadoopFile> named =
        files.stream().collect(Collectors.toMap(HadoopFile::name, file -> file));
    List<Source> sources = new ArrayList<>();
    for (MemoryFile memory :
        MemoryFile.among(
            files.stream().map(file -> file.input(cluster.hadoop())).toList(),
            JobOptions.charset(encoding),
            cluster::skip)) {
      InputFile partner = memory.partner();
      sources.add(
          new Source(
              Objects.requireNonNull(named.get(memory.name())),
              partner == null ? null : named.get(partner.name())));
    }
    return cluster.<Source, PairBatch, AlignedBatch>analyse(
        sources,
        files.stream().mapToLong(HadoopFile::bytes).sum(),
        (source, hadoop) -> {
          HadoopFile partner = source.partner();
          Memory memory =
              new MemoryFile(
                      source.file().input(hadoop), partner == null ? null : partner.input(hadoop))
                  .open(given.direction(), JobOptions.charset(encoding));
          return Cluster.closing(memory::next, memory::close);
        },
        batch -> batch.document() + "#" + batch.part(),
        () ->
            new CasAnalyser<>(
                new AlignmentPipeline(given.direction(), given.candidates(), Cluster.shipped(model))
                    .annotators(),
                AlignedCas.types(),
                AlignedCas::fill,
                AlignedCas::batch));
  }
}
