package org.termhood.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.Samples;
import org.termhood.cli.Run;

class SparkJobTest {
  private static final Map<String, String> LOCAL =
      Map.of(
          "spark.master",
          "local[2]",
          "spark.default.parallelism",
          "6",
          "spark.ui.enabled",
          "false",
          "spark.driver.host",
          "127.0.0.1",
          "spark.driver.bindAddress",
          "127.0.0.1");

  @TempDir Path dir;

  @BeforeAll
  static void useLocalMode() {
    LOCAL.forEach(System::setProperty);
  }

  @AfterAll
  static void forgetLocalMode() {
    LOCAL.keySet().forEach(System::clearProperty);
  }

  private String onSpark(String... args) throws IOException {
    Path out = dir.resolve("out.tsv");
    assertThat(
            SparkJob.run(
                Stream.concat(Stream.of(args), Stream.of("--out", out.toUri().toString()))
                    .toArray(String[]::new)))
        .isZero();
    return Files.readString(out);
  }

  private void assertSameAsOnOneMachine(String... args) throws IOException {
    assertThat(onSpark(args)).isEqualTo(Run.of((Object[]) args).out()).hasLineCount(51);
  }

  @Test
  void theDefaultGivesTheSameBytesWithALexiconAndABoundOnCandidates() throws IOException {
    Path lexicon = Samples.write(dir.resolve("known.txt"), "热失控\nbuffer tank\n");
    assertSameAsOnOneMachine(
        "extract",
        "examples/zh",
        "examples/en",
        "--top",
        "50",
        "--lexicon",
        lexicon.toString(),
        "--max-candidates",
        "300");
  }

  @Test
  void thePublishedMethodGivesTheSameBytes() throws IOException {
    assertSameAsOnOneMachine(
        "extract", "examples/zh", "--top", "50", "--candidates", "delimiter", "--ranker", "hits");
  }

  @Test
  void alignmentGivesTheSameBytes() throws IOException {
    assertSameAsOnOneMachine("align", "examples/solar.tmx", "--top", "50");
  }

  @Test
  void anotherFileSystemIsReadAndReplacedAndAnUnreadableFileShowsInTheExitCode()
      throws IOException {
    Samples.write(dir.resolve("docs/a b.txt"), "卷积神经网络");
    Samples.write(dir.resolve("docs/broken.pdf"), "%PDF-1.4 cut short");
    Path out = Samples.write(dir.resolve("terms.tsv"), "earlier");
    String mount = "spark.hadoop.fs.viewfs.mounttable.test.link./data";
    System.setProperty(mount, dir.toUri().toString());
    try {
      assertThat(
              SparkJob.run(
                  "extract",
                  "viewfs://test/data/docs",
                  "--ranker",
                  "frequency",
                  "--out",
                  "viewfs://test/data/terms.tsv"))
          .isEqualTo(1);
    } finally {
      System.clearProperty(mount);
    }
    assertThat(out).content().contains("卷积神经网络", "a b.txt");
  }
}
