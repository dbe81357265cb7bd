package org.termhood.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import org.termhood.text.InputException;

/** Tells the user in one line why a run failed, however deeply the cause was wrapped. */
public final class Failure {
  private Failure() {}

  /** Prints the line, and returns the exit code. */
  public static int report(Throwable failure, PrintWriter err) {
    err.println("termhood: " + describe(failure));
    if (Boolean.getBoolean("termhood.debug")) {
      failure.printStackTrace(err);
    }
    err.flush();
    return 1;
  }

  /** Names each file that was passed over, and returns the exit code. */
  public static int reportSkipped(Collection<String> unreadable) {
    unreadable.forEach(line -> System.err.println("termhood: skipped " + line));
    return unreadable.isEmpty() ? 0 : 1;
  }

  private static String describe(Throwable failure) {
    Throwable root = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof OutOfMemoryError) {
        long heap = Runtime.getRuntime().maxMemory() >> 20;
        return "out of memory with a heap of "
            + heap
            + " MB; give it more, as in JAVA_OPTS=-Xmx"
            + Math.max(2, heap / 512 + 1)
            + "g, or use fewer --threads";
      }
      if (cause instanceof NoSuchFileException missing) {
        return missing.getFile() + ": no such file or folder";
      }
      if (cause instanceof AccessDeniedException denied) {
        return denied.getFile() + ": permission denied";
      }
      boolean explained =
          cause instanceof UncheckedIOException
              && !String.valueOf(cause.getCause()).equals(cause.getMessage());
      if (cause instanceof InputException || explained) {
        return oneLine(cause);
      }
      root = cause;
    }
    return root instanceof IOException
        ? oneLine(root)
        : "internal error: "
            + root.getClass().getSimpleName()
            + ": "
            + oneLine(root)
            + " (JAVA_OPTS=-Dtermhood.debug=true shows where)";
  }

  static String oneLine(Throwable failure) {
    return String.valueOf(failure.getMessage()).strip().replaceAll("\\s*\\R\\s*", " ");
  }
}
