package org.termhood.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFolderTest {
  @TempDir Path folder;

  @Test
  void filesFromManyThreadsAppearOnlyAtTheCommit() {
    Path target = folder.resolve("out/xmi");
    try (AtomicFolder staged = AtomicFolder.open(target)) {
      IntStream.range(0, 50).parallel().forEach(i -> stage(staged, "part/" + i + ".xmi"));
      assertThat(folder.resolve("out")).doesNotExist();
      staged.commit();
    }
    assertThat(target.resolve("part").toFile().list()).hasSize(50);
    assertThat(folder.toFile().list()).containsExactly("out");
  }

  @Test
  void aCommitReplacesItsOwnFilesAndKeepsTheOthers() throws IOException {
    Files.writeString(folder.resolve("a.xmi"), "earlier");
    Files.writeString(folder.resolve("notes.txt"), "mine");
    try (AtomicFolder staged = AtomicFolder.open(folder)) {
      stage(staged, "a.xmi");
      AtomicFile.write(folder.resolve("terms.tsv"), out -> out.write('x'));
      staged.commit();
    }
    assertThat(folder.resolve("a.xmi")).hasContent("new");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.xmi", "notes.txt", "terms.tsv");
  }

  @Test
  void closingWithoutACommitLeavesNothing() {
    try (AtomicFolder staged = AtomicFolder.open(folder.resolve("xmi"))) {
      stage(staged, "a.xmi");
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void ifOneFileWouldReplaceAnInputNoneIsMoved() throws IOException {
    Path input = Files.writeString(folder.resolve("b.xmi"), "input");
    try (AtomicFolder staged = AtomicFolder.open(folder, List.of(input))) {
      stage(staged, "a.xmi");
      stage(staged, "b.xmi");
      assertThatThrownBy(staged::commit).hasMessageContainingAll("b.xmi", "overwrite an input");
    }
    assertThat(input).hasContent("input");
    assertThat(folder.toFile().list()).containsExactly("b.xmi");
  }

  @Test
  void aNameCannotLeadOutOfTheFolder() {
    try (AtomicFolder staged = AtomicFolder.open(folder)) {
      assertThatThrownBy(() -> staged.stage("../a.xmi")).hasMessageContaining("not a name inside");
    }
  }

  @Test
  void aFileInTheFoldersPlaceIsFoundBeforeTheWork() throws IOException {
    Path file = Files.createFile(folder.resolve("xmi"));
    assertThatThrownBy(() -> AtomicFolder.open(file)).hasMessageContaining("a file stands where");
  }

  private static void stage(AtomicFolder staged, String name) {
    try {
      Files.writeString(staged.stage(name), "new");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
