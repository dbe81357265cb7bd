package org.termhood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.input.TermFile;

class InputOptionsTest {
  private static final String TEXT = "变桨控制系统调节叶片的角度。偏航系统与变桨控制系统都由主控制器管理。\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  @ParameterizedTest
  @CsvSource({
    "missing,no such file",
    "empty,holds no documents",
    "data.bin,a binary file",
    "blank.txt,holds no text"
  })
  void badInputGetsOneLineAndLeavesTheOutputAlone(String input, String cause) throws IOException {
    Files.createDirectory(folder.resolve("empty"));
    Files.write(folder.resolve("data.bin"), new byte[100]);
    write("blank.txt", " \n");
    Path out = write("terms.tsv", "earlier");
    Run run = Run.of("extract", folder.resolve(input), "--out", out);
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err().lines()).singleElement().asString().contains(input, cause);
    assertThat(out).hasContent("earlier");
  }

  @Test
  void anUnknownEncodingIsMisuse() throws IOException {
    Run run = Run.of("extract", write("a.txt", TEXT), "--encoding", "runes");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("'runes' is not an encoding");
  }

  @Test
  void oneUnreadableFileIsNamedOnceAndFailsTheRunButTheRestIsWritten() throws IOException {
    write("docs/good.txt", TEXT);
    write("docs/cut.pdf", "%PDF-1.7\n1 0 obj");
    Run run = Run.of("extract", folder.resolve("docs"), "--top", 0, "--xmi", folder.resolve("xmi"));
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).containsOnlyOnce("skipped cut.pdf: truncated");
    assertThat(run.out()).contains("偏航系统");
    assertThat(folder.resolve("xmi/good.txt.xmi")).exists();
  }

  @Test
  void standardInputServesBothPasses() throws IOException {
    InputStream old = System.in;
    System.setIn(new ByteArrayInputStream(TEXT.getBytes(UTF_8)));
    try {
      assertThat(Run.of("extract", "-", "--top", 0, "--xmi", folder.resolve("xmi")).out())
          .contains("偏航系统");
    } finally {
      System.setIn(old);
    }
    assertThat(folder.resolve("xmi/stdin.xmi")).content(UTF_8).contains(TEXT.strip());
  }

  @Test
  void inputsOfOneNameEachGetTheirOwnXmi() throws IOException {
    Run run =
        Run.of(
            "extract",
            write("x/a.txt", TEXT),
            write("y/a.txt", "齿轮箱的润滑油。"),
            "--xmi",
            folder.resolve("xmi"));
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(folder.resolve("xmi/x/a.txt.xmi")).content(UTF_8).contains("偏航系统");
    assertThat(folder.resolve("xmi/y/a.txt.xmi")).content(UTF_8).contains("润滑油");
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "xlsx", "tbx", "tbx3", "txt"})
  void everyListThatIsWrittenReadsBack(String format) throws IOException {
    Path input = write("a.txt", TEXT);
    Path tsv = folder.resolve("terms.tsv");
    Path other = folder.resolve("terms." + format.replace("3", ""));
    Run.of("extract", input, "--top", 0, "--out", tsv);
    Run.of("extract", input, "--top", 0, "--out", other, "--format", format);
    assertThat(TermFile.read(other)).contains("偏航系统").isEqualTo(TermFile.read(tsv));
  }

  @Test
  void noOutputOverwritesAFileFoundInAFolder() throws IOException {
    Path input = write("docs/a.txt", TEXT);
    assertThat(Run.of("extract", folder.resolve("docs"), "--out", input).exit()).isNotZero();
    assertThat(input).content(UTF_8).isEqualTo(TEXT);
  }
}
