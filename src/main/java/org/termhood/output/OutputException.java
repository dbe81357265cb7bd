package org.termhood.output;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** An output cannot be written. The message is one line that names the output and the cause. */
public final class OutputException extends UncheckedIOException {
  private static final long serialVersionUID = 1L;

  /** Names the target, whichever temporary file the cause speaks of. */
  public OutputException(Path target, IOException cause) {
    super(target + ": cannot be written: " + reason(cause), cause);
  }

  OutputException(Path target, String reason) {
    this(target, new IOException(reason));
  }

  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof NoSuchFileException) {
      return "its folder does not exist";
    }
    if (cause instanceof FileAlreadyExistsException) {
      return "a file stands where a folder is needed";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return reason == null ? cause.getClass().getSimpleName() : reason;
  }
}
