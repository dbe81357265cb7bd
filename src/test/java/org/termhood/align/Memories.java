package org.termhood.align;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.termhood.glossary.Glossary;
import org.termhood.input.InputFiles;
import org.termhood.input.TermFile;
import org.termhood.input.TermFile.Pair;
import org.termhood.uima.Pipeline;
import org.termhood.uima.align.AlignedCas;
import org.termhood.uima.align.AlignmentPipeline;
import org.termhood.uima.align.MemoryReader;

/** The parallel sets of a data folder, for the benchmarks. */
record Memories(Path data) {
  static final List<String> SETS = List.of("d2l", "tico19", "python-docs");
  static final int THREADS = 2;

  static Memories given() {
    return new Memories(
        Path.of(Objects.requireNonNull(System.getProperty("data"), "give -Ddata=DATA")));
  }

  List<String> lines(String set) throws IOException {
    return Files.readAllLines(data.resolve("parallel").resolve(set).resolve("pairs.tsv"));
  }

  List<Pair> gold(String set) {
    return TermFile.readPairs(data.resolve("parallel").resolve(set).resolve("gold.tsv"));
  }

  /** A file that is deleted when the benchmark ends. */
  static Path scratch(String name) throws IOException {
    Path folder = Files.createTempDirectory("termhood");
    folder.toFile().deleteOnExit();
    folder.resolve(name).toFile().deleteOnExit();
    return folder.resolve(name);
  }

  /** The annotated batches of some lines, in their order. */
  static List<AlignedBatch> annotate(List<String> lines, AlignmentPipeline pipeline)
      throws IOException {
    Path file = Files.write(scratch("pairs.tsv"), lines);
    List<AlignedBatch> batches = Collections.synchronizedList(new ArrayList<>());
    Pipeline.run(
        MemoryReader.of(InputFiles.find(List.of(file.toString())), pipeline.direction(), null),
        pipeline.annotators(),
        THREADS,
        jcas -> batches.add(AlignedCas.batch(jcas)));
    batches.sort(Comparator.comparing(batch -> batch.source().origin().part()));
    return batches;
  }

  static PairMeasures measure(Glossary glossary, List<Pair> gold) {
    return new PairMeasures(
        glossary.selected().stream().map(pair -> new Pair(pair.source(), pair.target())).toList(),
        gold);
  }
}
