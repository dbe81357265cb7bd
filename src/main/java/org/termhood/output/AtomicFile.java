package org.termhood.output;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;
import java.util.List;

/**
 * Replaces a file whole or not at all. The file keeps its permissions, and a symbolic link keeps
 * pointing at it. A device or a pipe, which cannot be replaced, is written to directly.
 */
public final class AtomicFile {
  private static final int BUFFER = 1 << 16;
  private static final int MAX_LINKS = 40;

  private AtomicFile() {}

  /** Writes the content of a file. It may close the stream, and need not. */
  @FunctionalInterface
  public interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  /**
   * Finds, before the work begins, what would stop {@link #write} at its end.
   *
   * @param inputs files, or folders all of whose files are inputs
   * @throws OutputException if the target cannot be written, or is an input under any name
   */
  public static void check(Path target, Collection<Path> inputs) {
    try {
      if (isStream(target)) {
        return;
      }
      Path file = followLinks(target);
      if (Files.isDirectory(file)) {
        throw new IOException("it is a folder");
      }
      Path folder = requireNonNull(file.getParent());
      if (!Files.isDirectory(folder)) {
        throw new IOException("its folder does not exist");
      }
      boolean exists = Files.exists(file);
      if (exists) {
        new ProtectedInputs(inputs).refuse(file);
      }
      if (!Files.isWritable(folder) || (exists && !Files.isWritable(file))) {
        throw new IOException("permission denied");
      }
    } catch (IOException e) {
      throw new OutputException(target, e);
    }
  }

  /**
   * Writes the file. If the body or the disk fails, the earlier file stays as it was.
   *
   * @throws OutputException if the file cannot be written
   */
  public static void write(Path target, Body body) {
    check(target, List.of());
    try {
      if (isStream(target)) {
        fill(Files.newOutputStream(target, WRITE, APPEND), body);
        return;
      }
      Path file = followLinks(target);
      try (Scratch scratch = Scratch.in(requireNonNull(file.getParent()))) {
        fill(Files.newOutputStream(scratch.content(), CREATE_NEW, WRITE), body);
        // Some file systems report a full disk only now, and a power cut must not leave a stump.
        try (FileChannel written = FileChannel.open(scratch.content(), WRITE)) {
          written.force(true);
        }
        scratch.step(() -> replace(scratch.content(), file));
      }
    } catch (IOException e) {
      throw new OutputException(target, e);
    }
  }

  /** Whether the target is a device, a pipe or an open descriptor, such as {@code /dev/stdout}. */
  public static boolean isStream(Path target) {
    try {
      Path file = followLinks(target);
      return isDescriptor(file)
          || (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file));
    } catch (IOException e) {
      throw new OutputException(target, e);
    }
  }

  /** Moves a finished file over the earlier one, whose permissions it takes. */
  static void replace(Path finished, Path file) throws IOException {
    var earlier = Files.getFileAttributeView(file, PosixFileAttributeView.class);
    if (earlier != null && Files.exists(file)) {
      var permissions = earlier.readAttributes().permissions();
      // A file system that has no permissions of its own, such as FAT, refuses to set any.
      if (!permissions.equals(Files.getPosixFilePermissions(finished))) {
        Files.setPosixFilePermissions(finished, permissions);
      }
    }
    Files.move(finished, file, ATOMIC_MOVE);
  }

  /** Unlike {@link Path#toRealPath}, this follows a link to a file that is yet to be made. */
  static Path followLinks(Path target) throws IOException {
    Path path = target.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MAX_LINKS) {
        throw new IOException("its symbolic links form a loop");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** A descriptor may lead to a regular file, but to one that the shell holds open. */
  private static boolean isDescriptor(Path path) {
    return String.valueOf(path.getParent()).matches("/dev/fd|/proc/[^/]+/fd");
  }

  private static void fill(OutputStream file, Body body) throws IOException {
    try (OutputStream out = new BufferedOutputStream(file, BUFFER)) {
      body.writeTo(out);
    }
  }
}
