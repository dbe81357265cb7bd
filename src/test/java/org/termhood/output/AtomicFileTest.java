package org.termhood.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeAnEarlierFile() throws IOException {
    file = Files.writeString(folder.resolve("terms.tsv"), "earlier");
  }

  @Test
  void theEarlierFileStandsUntilTheNewOneIsWhole() {
    AtomicFile.write(
        file,
        out -> {
          out.write('x');
          out.close();
          assertThat(file).hasContent("earlier");
        });
    assertThat(file).hasContent("x");
    assertThat(folder.toFile().list()).containsExactly("terms.tsv");
  }

  @Test
  void aBodyThatFailsLeavesNoTrace() {
    AtomicFile.Body failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IllegalStateException("no more");
        };
    assertThatThrownBy(() -> AtomicFile.write(file, failing)).hasMessage("no more");
    assertThat(file).hasContent("earlier");
    assertThat(folder.toFile().list()).containsExactly("terms.tsv");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkAndItsFileKeepsItsPermissions() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link.tsv"), file.getFileName());
    AtomicFile.write(link, out -> out.write('x'));
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("x");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-r-----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aNewFileHasThePermissionsOfAnyNewFile() throws IOException {
    AtomicFile.write(folder.resolve("new.tsv"), out -> out.write('x'));
    assertThat(Files.getPosixFilePermissions(folder.resolve("new.tsv")))
        .isEqualTo(Files.getPosixFilePermissions(file));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anInputIsRefusedUnderAnyName() throws IOException {
    Path soft = Files.createSymbolicLink(folder.resolve("soft.tsv"), file);
    Path hard = Files.createLink(folder.resolve("hard.tsv"), file);
    for (Path target : List.of(folder.resolve("./terms.tsv"), soft, hard)) {
      assertThatThrownBy(() -> AtomicFile.check(target, List.of(file)))
          .hasMessageContainingAll(target.toString(), "overwrite an input");
    }
  }

  @Test
  void inAFolderOfInputsOnlyANewFileMayBeWritten() {
    AtomicFile.check(folder.resolve("new.tsv"), List.of(folder));
    assertThatThrownBy(() -> AtomicFile.check(file, List.of(folder)))
        .hasMessageContaining("overwrite an input");
  }

  @Test
  void aFolderOrAMissingFolderIsNamed() {
    assertThatThrownBy(() -> AtomicFile.check(folder, List.of()))
        .hasMessage(folder + ": cannot be written: it is a folder");
    assertThatThrownBy(() -> AtomicFile.check(folder.resolve("no/a.tsv"), List.of()))
        .hasMessageEndingWith("a.tsv: cannot be written: its folder does not exist");
  }
}
