package org.termhood.review;

import java.nio.file.Path;
import java.util.List;
import org.termhood.text.InputException;

/** Reads the table that the review page saves. */
final class DecisionsFile {
  private DecisionsFile() {}

  static List<Decision> read(Path file) {
    throw new InputException(file + ": decisions are not read yet");
  }
}
