package org.termhood.spark;

import java.io.IOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.termhood.cli.MethodOptions;
import org.termhood.extraction.Ranking;
import org.termhood.extraction.Settings;
import org.termhood.extraction.Summary;
import org.termhood.glossary.TermList;
import org.termhood.index.IndexedPassage;
import org.termhood.input.Document;
import org.termhood.input.Part;
import org.termhood.language.Language;
import org.termhood.output.OutputFormat;
import org.termhood.output.TermListFile;
import org.termhood.review.Decisions;
import org.termhood.shard.Shards;
import org.termhood.uima.Components;
import org.termhood.uima.DelimiterAnnotator;
import org.termhood.uima.DocumentReader;
import org.termhood.uima.ExtractionPipeline;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code termhood extract} on Spark. */
@Command(
    name = "extract",
    description = "Writes the terms of some documents, best first.",
    footer = {
      "%nExample:",
      "  spark-submit --class org.termhood.spark.SparkJob termhood-all.jar extract hdfs:///papers --out hdfs:///terms.tsv"
    })
final class ExtractJob implements Callable<Integer> {
  @Mixin private JobOptions job;

  @Option(
      names = "--language",
      paramLabel = "zh|en",
      description = "The language. Default: detected for each document.")
  private @Nullable Language language;

  @Mixin private MethodOptions method;

  @Override
  public Integer call() throws IOException {
    ExtractionPipeline given = method.pipeline(null);
    try (Cluster cluster = new Cluster()) {
      List<HadoopFile> files = HadoopFile.find(job.inputs, cluster.hadoop());
      boolean bundled = DelimiterAnnotator.STOP_WORDS.equals(given.delimiters());
      String delimiters = bundled ? null : given.delimiters();
      HadoopOutput output =
          job.output(
              cluster, files, delimiters, given.lexicon(), given.model(), given.rankerModel());
      OutputFormat format = output.format();
      ExtractionPipeline shipped =
          new ExtractionPipeline(
              given.candidates(),
              given.ranker(),
              bundled ? given.delimiters() : cluster.ship(delimiters),
              cluster.ship(given.lexicon()),
              cluster.ship(job.decisions),
              null,
              cluster.ship(given.model()),
              cluster.ship(given.rankerModel()),
              given.maxCandidates());
      Settings settings = here(shipped, given.background()).extractor(1).settings();
      SparkShards<IndexedPassage> all =
          index(cluster, files, shipped, language, job.encodingName());
      cluster.require(all);
      try (Ranking ranking = Ranking.of(byLanguage(all), settings)) {
        Decisions decisions = JobOptions.decisions(shipped.decisions());
        TermList list = decisions.apply(ranking.termList(method.top(), format.isReport()));
        output.write(out -> TermListFile.write(list, decisions, format, out));
        Summary.of(ranking, list.cut()).forEach(System.err::println);
      }
      return cluster.finish();
    }
  }

  /**
   * The pipeline with the shipped files where they lie on this machine. Only the driver reads the
   * background.
   */
  private static ExtractionPipeline here(ExtractionPipeline shipped, @Nullable String background) {
    String delimiters =
        DelimiterAnnotator.STOP_WORDS.equals(shipped.delimiters())
            ? shipped.delimiters()
            : Cluster.shipped(shipped.delimiters());
    return new ExtractionPipeline(
        shipped.candidates(),
        shipped.ranker(),
        delimiters,
        Cluster.shipped(shipped.lexicon()),
        Cluster.shipped(shipped.decisions()),
        background,
        Cluster.shipped(shipped.model()),
        Cluster.shipped(shipped.rankerModel()),
        shipped.maxCandidates());
  }

  private static SparkShards<IndexedPassage> index(
      Cluster cluster,
      List<HadoopFile> files,
      ExtractionPipeline shipped,
      @Nullable Language language,
      @Nullable String encoding) {
    return cluster.<HadoopFile, Part, IndexedPassage>analyse(
        files,
        files.stream().mapToLong(HadoopFile::bytes).sum(),
        (file, hadoop) -> {
          Document document =
              Document.open(
                  file.name(),
                  file.uri(),
                  file.input(hadoop).bytes().get(),
                  JobOptions.charset(encoding));
          return Cluster.closing(document::next, document::close);
        },
        Part::id,
        () -> {
          ExtractionPipeline pipeline = here(shipped, null);
          return new CasAnalyser<>(
              pipeline.annotators(false),
              Components.types(),
              (jcas, part) -> DocumentReader.fill(jcas.getCas(), part, language),
              pipeline.extractor(1)::indexed);
        });
  }

  private static Map<Language, Shards<IndexedPassage>> byLanguage(SparkShards<IndexedPassage> all) {
    Set<Language> present =
        all.<Set<Language>>fold(
            () -> EnumSet.noneOf(Language.class),
            (seen, passage) -> seen.add(passage.language()),
            Set::addAll);
    Map<Language, Shards<IndexedPassage>> passages = new EnumMap<>(Language.class);
    for (Language language : present) {
      passages.put(
          language,
          present.size() == 1 ? all : all.filter(passage -> passage.language() == language));
    }
    return passages;
  }
}
