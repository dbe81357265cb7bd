package org.termhood.input;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import org.termhood.text.InputException;

/** Puts a library's exception into the one line that a user sees. */
final class Faults {
  private static final int MAX_DETAIL = 160;

  private Faults() {}

  /** The file could not be opened or read. */
  static InputException unreadable(String name, Throwable failure) {
    return of(name, "cannot be read", failure);
  }

  /** The fault inside the failure if it is already explained, or else this one with its detail. */
  static InputException of(String name, String fault, Throwable failure) {
    Throwable root = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof InputException explained) {
        return explained;
      }
      root = cause;
    }
    if (root instanceof NoSuchFileException) {
      return new InputException(name + ": no such file or folder");
    }
    if (root instanceof AccessDeniedException) {
      return new InputException(name + ": permission denied");
    }
    String message = root instanceof FileSystemException e ? e.getReason() : root.getMessage();
    String detail = message == null ? "" : message.strip().replaceAll("[\\s\\p{Cntrl}]+", " ");
    detail = detail.length() > MAX_DETAIL ? detail.substring(0, MAX_DETAIL) + "..." : detail;
    return new InputException(name + ": " + fault + (detail.isEmpty() ? "" : " (" + detail + ")"));
  }
}
