package org.termhood.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.input.DocumentNames.Location;

class InputFilesTest {
  @TempDir Path folder;

  private void create(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(folder.resolve(name).getParent());
      Files.writeString(folder.resolve(name), name);
    }
  }

  private List<String> find(String... inputs) {
    List<String> paths = Stream.of(inputs).map(input -> folder.resolve(input).toString()).toList();
    return InputFiles.find(paths).stream().map(InputFile::name).toList();
  }

  @Test
  void aFolderGivesItsDocumentsInOrderWithoutHiddenAndLockFiles() throws IOException {
    create("d/b.txt", "d/a/z.md", "d/.git/config", "d/.~lock.b.docx#", "d/~$b.docx", "d/b.txt~");
    create("d/Thumbs.db", "d/__MACOSX/b.txt", "d/TypeSystem.xml", "d/page_files/app.js");
    assertThat(find("d")).containsExactly("a/z.md", "b.txt");
    assertThat(find("d/.git/config")).containsExactly("config");
  }

  @Test
  void inputsOfOneNameAreToldApartByTheirFolders() throws IOException {
    create("x/docs/a.txt", "y/docs/A.txt", "y/docs/b.txt");
    assertThat(find("y/docs", "x/docs/a.txt"))
        .containsExactly("b.txt", "x/docs/a.txt", "y/docs/A.txt");
  }

  @Test
  void aFileIsReadOnceHoweverItIsReached() throws IOException {
    create("d/a.txt");
    Files.createSymbolicLink(folder.resolve("d/loop"), folder.resolve("d"));
    Files.createSymbolicLink(folder.resolve("d/link.txt"), folder.resolve("d/a.txt"));
    assertThat(find("d", "d/a.txt", "d/../d")).containsExactly("a.txt");
  }

  @Test
  void namesAreSafeAndCannotBeTakenForAnotherDocumentOrPart() {
    List<Location> locations =
        Stream.of("a.txt", "A.txt", "a.txt.part-2", "..", "c:\\b.txt")
            .map(name -> new Location(List.of("d"), List.of(name)))
            .toList();
    assertThat(DocumentNames.of(locations))
        .containsExactly("a.txt", "A-2.txt", "a.txt.part-2_", "_", "c__b.txt");
  }

  @Test
  void aMissingPathAndAFolderWithoutDocumentsAreErrors() throws IOException {
    create("d/.hidden");
    assertThatThrownBy(() -> find("no")).hasMessageEndingWith("no: no such file or folder");
    assertThatThrownBy(() -> find("d")).hasMessageEndingWith("d: the folder holds no documents");
  }
}
