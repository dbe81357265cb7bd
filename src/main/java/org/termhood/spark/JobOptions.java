package org.termhood.spark;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.termhood.review.Decisions;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The inputs and the output of a job, all as Hadoop paths. */
final class JobOptions {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "Files, folders or glob patterns, as Hadoop paths.")
  List<String> inputs;

  @Option(
      names = "--out",
      paramLabel = "PATH",
      required = true,
      description = "Where to write; the extension picks the format.")
  String out;

  @Option(
      names = "--decisions",
      paramLabel = "PATH",
      description = "Decisions saved from the review page.")
  @Nullable String decisions;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of text files. Default: detected for each file.")
  private @Nullable Charset encoding;

  /** The encoding by name, since a charset cannot be sent to an executor. */
  @Nullable String encodingName() {
    return encoding == null ? null : encoding.name();
  }

  static @Nullable Charset charset(@Nullable String name) {
    return name == null ? null : Charset.forName(name);
  }

  /** The output, which may replace neither a document nor another file that the job reads. */
  HadoopOutput output(Cluster cluster, List<HadoopFile> documents, @Nullable String... others)
      throws IOException {
    List<String> named =
        Stream.concat(Stream.of(decisions), Arrays.stream(others))
            .filter(Objects::nonNull)
            .toList();
    List<HadoopFile> more = named.isEmpty() ? List.of() : HadoopFile.find(named, cluster.hadoop());
    return new HadoopOutput(
        out,
        Stream.concat(documents.stream(), more.stream()).map(HadoopFile::uri).toList(),
        cluster.hadoop());
  }

  /** The decisions in a file that was shipped. */
  static Decisions decisions(@Nullable String shipped) {
    String local = Cluster.shipped(shipped);
    return local == null ? Decisions.NONE : Decisions.read(Path.of(local));
  }
}
