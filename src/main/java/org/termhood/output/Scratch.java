package org.termhood.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A hidden folder in which output is written before it is moved into place. It goes when it is
 * closed or the process is told to end. A process that is killed outright loses its lock on the
 * folder, which tells the next run that the folder can go.
 */
final class Scratch implements AutoCloseable {
  private static final String PREFIX = ".termhood-partial-";
  private static final String LOCK = "lock";
  private static final Duration TIME_TO_LOCK = Duration.ofMinutes(1);

  /** By folder name. Also the monitor that keeps shutdown and a {@link #step} apart. */
  private static final Map<Path, Scratch> OPEN = new HashMap<>();

  private static boolean shuttingDown;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(Scratch::closeAll, "termhood-clean-up"));
  }

  private final Path folder;
  private final FileChannel lock;

  private Scratch(Path folder, FileChannel lock) {
    this.folder = folder;
    this.lock = lock;
  }

  /** A change to the file system. */
  interface Step {
    void run() throws IOException;
  }

  /** Makes a scratch folder in the parent, and removes those that killed runs left there. */
  static Scratch in(Path parent) throws IOException {
    synchronized (OPEN) {
      if (shuttingDown) {
        throw new IOException("the run was stopped");
      }
      sweep(parent);
      Path folder = Files.createTempDirectory(parent, PREFIX);
      try {
        Scratch scratch = new Scratch(folder, lock(folder));
        OPEN.put(folder.getFileName(), scratch);
        return scratch;
      } catch (IOException e) {
        discard(folder);
        throw e;
      }
    }
  }

  /** Where the output is written, as a file or as a folder. */
  Path content() {
    return folder.resolve("content");
  }

  /** Runs a step to its end even if the process is told to stop meanwhile. */
  void step(Step step) throws IOException {
    synchronized (OPEN) {
      if (!OPEN.containsKey(folder.getFileName())) {
        throw new IOException("the run was stopped");
      }
      step.run();
    }
  }

  @Override
  public void close() {
    synchronized (OPEN) {
      if (OPEN.remove(folder.getFileName()) != null) {
        attempt(lock::close);
        discard(folder);
      }
    }
  }

  /** The file gets its name once it is locked, so that no sweep finds it unlocked. */
  private static FileChannel lock(Path folder) throws IOException {
    Path file = folder.resolve("locking");
    FileChannel channel = FileChannel.open(file, CREATE_NEW, WRITE);
    // Some network file systems have no locks; there a folder is never swept.
    attempt(channel::tryLock);
    attempt(() -> Files.move(file, folder.resolve(LOCK), ATOMIC_MOVE));
    return channel;
  }

  private static void closeAll() {
    synchronized (OPEN) {
      shuttingDown = true;
      List.copyOf(OPEN.values()).forEach(Scratch::close);
    }
  }

  private static void sweep(Path parent) {
    attempt(
        () -> {
          try (DirectoryStream<Path> folders =
              Files.newDirectoryStream(parent, Scratch::isOthers)) {
            for (Path folder : folders) {
              attempt(() -> discardIfAbandoned(folder));
            }
          }
        });
  }

  /** Our own must not even be opened: closing any handle on a file drops a POSIX lock. */
  private static boolean isOthers(Path path) {
    return path.getFileName().toString().startsWith(PREFIX)
        && !OPEN.containsKey(path.getFileName())
        && Files.isDirectory(path, NOFOLLOW_LINKS);
  }

  private static void discardIfAbandoned(Path folder) throws IOException {
    boolean abandoned;
    if (Files.exists(folder.resolve(LOCK))) {
      try (FileChannel channel = FileChannel.open(folder.resolve(LOCK), WRITE)) {
        abandoned = channel.tryLock() != null;
      }
    } else {
      Instant changed = Files.getLastModifiedTime(folder).toInstant();
      abandoned = changed.plus(TIME_TO_LOCK).isBefore(Instant.now());
    }
    if (abandoned) {
      discard(folder);
    }
  }

  /** Renames the folder first, so that a thread that is still at work can add nothing to it. */
  private static void discard(Path folder) {
    Path renamed = folder.resolveSibling(folder.getFileName() + "-old");
    Path doomed = attempt(() -> Files.move(folder, renamed, ATOMIC_MOVE)) ? renamed : folder;
    attempt(
        () -> {
          try (Stream<Path> paths = Files.walk(doomed)) {
            paths.sorted(Comparator.reverseOrder()).forEach(p -> attempt(() -> Files.delete(p)));
          }
        });
  }

  /** Tidying must neither fail a run that has succeeded nor hide why another has failed. */
  private static boolean attempt(Step step) {
    try {
      step.run();
      return true;
    } catch (IOException | UncheckedIOException | DirectoryIteratorException e) {
      return false;
    }
  }
}
