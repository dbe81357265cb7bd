package org.termhood.input;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.termhood.input.DocumentNames.Location;
import org.termhood.text.InputException;

/** Finds the documents that the user named: files, folders, and {@code -} for standard input. */
public final class InputFiles {
  private static final String STANDARD_INPUT = "stdin";

  private InputFiles() {}

  private record Found(@Nullable Path path, Location location) {}

  /**
   * The documents, each once, sorted by name.
   *
   * @throws InputException if a path is missing or a folder holds no document
   */
  public static List<InputFile> find(List<String> inputs) {
    List<Found> found = new ArrayList<>();
    Set<Object> seen = new HashSet<>();
    for (String input : inputs) {
      try {
        for (Found file : find(input)) {
          if (seen.add(file.path() == null ? STANDARD_INPUT : identity(file.path()))) {
            found.add(file);
          }
        }
      } catch (IOException | InvalidPathException e) {
        throw Faults.unreadable(input, e);
      }
    }
    List<String> names = DocumentNames.of(found.stream().map(Found::location).toList());
    List<InputFile> files = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      files.add(file(names.get(i), found.get(i).path()));
    }
    files.sort(Comparator.comparing(InputFile::name));
    return List.copyOf(files);
  }

  private static InputFile file(String name, @Nullable Path path) {
    if (path == null) {
      return new InputFile(name, null, new Spool(name, () -> System.in));
    }
    Supplier<java.io.InputStream> bytes = () -> TextFile.bytes(path);
    return new InputFile(name, path, Files.isRegularFile(path) ? bytes : new Spool(name, bytes));
  }

  private static List<Found> find(String input) throws IOException {
    if (input.equals("-")) {
      return List.of(new Found(null, new Location(List.of(), List.of(STANDARD_INPUT))));
    }
    Path path = Path.of(input);
    if (input.isEmpty() || !Files.exists(path)) {
      throw new InputException((input.isEmpty() ? "''" : input) + ": no such file or folder");
    }
    List<String> steps = steps(path.toAbsolutePath().normalize());
    if (!Files.isDirectory(path)) {
      int last = steps.size() - 1;
      return List.of(
          new Found(path, new Location(steps.subList(0, last), List.of(steps.get(last)))));
    }
    List<Path> files = walk(path);
    if (files.isEmpty()) {
      throw new InputException(input + ": the folder holds no documents");
    }
    return files.stream()
        .map(file -> new Found(file, new Location(steps, steps(path.relativize(file)))))
        .toList();
  }

  private static List<Path> walk(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return inner.equals(folder) || isWanted(inner)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (!attributes.isOther() && isWanted(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          /** What cannot be entered is kept, to be named among the unreadable files. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (file.equals(folder)) {
              throw e;
            }
            if (!(e instanceof FileSystemLoopException) && isWanted(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        });
    files.sort(null);
    return files;
  }

  private static boolean isWanted(Path path) {
    return !DocumentNames.isPassedOver(String.valueOf(path.getFileName()));
  }

  private static Path identity(Path file) throws IOException {
    return Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath().normalize();
  }

  private static List<String> steps(Path path) {
    List<String> steps = new ArrayList<>();
    path.forEach(step -> steps.add(step.toString()));
    return steps;
  }
}
