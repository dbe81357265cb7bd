package org.termhood.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Files that enter a folder only when the run has succeeded. They replace files of the same names,
 * and the folder's other files stay. Any thread may stage files.
 */
public final class AtomicFolder implements AutoCloseable {
  private final Path target;
  private final Path folder;
  private final Collection<Path> inputs;
  private final Scratch scratch;

  private AtomicFolder(Path target, Path folder, Collection<Path> inputs, Scratch scratch) {
    this.target = target;
    this.folder = folder;
    this.inputs = List.copyOf(inputs);
    this.scratch = scratch;
  }

  /** Prepares to write into a folder, which need not exist, with no inputs to protect. */
  public static AtomicFolder open(Path target) {
    return open(target, List.of());
  }

  /**
   * Prepares to write into a folder, which need not exist.
   *
   * @param inputs what no staged file may replace, as in {@link AtomicFile#check}
   * @throws OutputException if the folder cannot be written
   */
  public static AtomicFolder open(Path target, Collection<Path> inputs) {
    try {
      Path folder = AtomicFile.followLinks(target);
      AtomicFolder opened = new AtomicFolder(target, folder, inputs, Scratch.in(nearest(folder)));
      Files.createDirectory(opened.staging());
      return opened;
    } catch (IOException e) {
      throw new OutputException(target, e);
    }
  }

  /** The folder whose files {@link #commit} moves in, for a writer that picks its own names. */
  public Path staging() {
    return scratch.content();
  }

  /** Where to write the file that is to have this name, which may have folders in it. */
  public Path stage(String relativeName) {
    Path staged = staging().resolve(relativeName).normalize();
    Path root = staging().normalize();
    if (!staged.startsWith(root) || staged.equals(root)) {
      throw new OutputException(target, "'" + relativeName + "' is not a name inside it");
    }
    try {
      scratch.step(() -> Files.createDirectories(requireNonNull(staged.getParent())));
      return staged;
    } catch (IOException e) {
      throw new OutputException(target.resolve(relativeName), e);
    }
  }

  /**
   * Moves the staged files in. If one of them could not take its place, none is moved.
   *
   * @throws OutputException if they cannot be moved
   */
  public void commit() {
    try {
      scratch.step(Files.exists(folder) ? this::moveEach : this::moveWhole);
    } catch (IOException e) {
      throw new OutputException(target, e);
    }
    close();
  }

  /** Discards whatever has not been committed. */
  @Override
  public void close() {
    scratch.close();
  }

  private void moveWhole() throws IOException {
    Files.createDirectories(requireNonNull(folder.getParent()));
    Files.move(staging(), folder, ATOMIC_MOVE);
  }

  private void moveEach() throws IOException {
    List<Path> names;
    try (Stream<Path> files = Files.walk(staging())) {
      names = files.filter(Files::isRegularFile).map(staging()::relativize).sorted().toList();
    }
    ProtectedInputs guard = new ProtectedInputs(inputs);
    for (Path name : names) {
      Path file = target.resolve(name);
      try {
        nearest(requireNonNull(folder.resolve(name).getParent()));
        if (Files.isDirectory(file)) {
          throw new IOException("it is a folder");
        }
        guard.refuse(file);
      } catch (IOException e) {
        throw new OutputException(file, e);
      }
    }
    for (Path name : names) {
      Path file = folder.resolve(name);
      Files.createDirectories(requireNonNull(file.getParent()));
      AtomicFile.replace(staging().resolve(name), file);
    }
  }

  /** The folder or its nearest ancestor that exists: on the same disk, so a move is a rename. */
  private static Path nearest(Path folder) throws IOException {
    Path existing = folder;
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing)) {
      throw new IOException("a file stands where a folder is needed");
    }
    if (!Files.isWritable(existing)) {
      throw new IOException("permission denied");
    }
    return existing;
  }
}
