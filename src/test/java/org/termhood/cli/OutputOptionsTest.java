package org.termhood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.termhood.review.DecisionsFileTest.VERSION_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.output.Samples;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

class OutputOptionsTest {
  @TempDir Path folder;

  @CommandLine.Command
  static final class Host {
    @CommandLine.Mixin OutputOptions options;
  }

  @Test
  void decisionsAreAppliedToWhatIsWritten() {
    Path out = folder.resolve("terms.TXT");
    checked("--out", out, "--decisions", VERSION_1).write(Samples.terms());
    assertThat(out).content(UTF_8).startsWith("神经网络\n卷积神经网络\n梯度下降\n@property\n");
  }

  @Test
  void acceptedOnlyLeavesOutWhatIsUndecided() throws IOException {
    Path out = folder.resolve("terms.txt");
    checked("--out", out, "--decisions", VERSION_1, "--accepted-only").write(Samples.terms());
    assertThat(Files.readAllLines(out)).contains("神经网络").doesNotContain("卷积神经网络");
    assertThatThrownBy(() -> checked("--accepted-only")).isInstanceOf(ParameterException.class);
  }

  @Test
  void aNamedFormatOverrulesTheExtension() throws IOException {
    Path out = folder.resolve("glossary.tbx");
    checked("--out", out, "--format", "TBX3").write(Samples.glossary());
    assertThat(Files.readString(out)).contains("<conceptEntry");
  }

  @Test
  void anUnknownFormatIsMisuse() {
    assertThatThrownBy(() -> checked("--out", folder.resolve("terms.doc")))
        .isInstanceOf(ParameterException.class)
        .hasMessageContainingAll("terms.doc", "--format");
    assertThatThrownBy(() -> checked("--format", "doc")).hasMessageContainingAll("'doc'", "omegat");
  }

  @Test
  void theDecisionsAreAnInputThatIsReadBeforeTheWorkAndNeverOverwritten() throws IOException {
    Path decisions = Files.copy(VERSION_1, folder.resolve("decisions.tsv"));
    assertThatThrownBy(() -> checked("--decisions", decisions, "--out", decisions))
        .hasMessageContaining("overwrite an input");
    assertThatThrownBy(() -> checked("--decisions", folder.resolve("missing.tsv")))
        .hasMessageContaining("missing.tsv");
  }

  private static OutputOptions checked(Object... args) {
    Host host = new Host();
    new CommandLine(host)
        .parseArgs(Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    OutputOptions options = host.options;
    options.check(List.of());
    return options;
  }
}
