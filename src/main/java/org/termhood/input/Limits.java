package org.termhood.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Collections;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.termhood.text.InputException;

/**
 * The stated limits on files that are parsed whole, each well above real use. Plain text and text
 * tables stream, and have none.
 */
final class Limits {
  private static final int FILE_BYTES = 256 << 20;
  static final int XMI_CHARACTERS = 250_000_000;
  static final int TEXT_CHARACTERS = 50_000_000;
  static final int DEPTH = 500;
  private static final long UNPACKED_BYTES = 1L << 30;

  private Limits() {}

  /** All bytes of a file that is within the limit. */
  static byte[] readAll(String name, InputStream in) throws IOException {
    if (in.available() <= FILE_BYTES) {
      byte[] bytes = in.readNBytes(FILE_BYTES);
      if (in.read() < 0) {
        return bytes;
      }
    }
    throw new InputException(name + ": larger than the limit of 256 MB for this format");
  }

  /** All text of a file in which the markup counts towards the limit. */
  static String readAll(String name, Reader text, int limit) throws IOException {
    StringBuilder all = new StringBuilder();
    char[] buffer = new char[8192];
    for (int read = text.read(buffer); read >= 0; read = text.read(buffer)) {
      checkLength(name, all.length() + read, limit);
      all.append(buffer, 0, read);
    }
    return all.toString();
  }

  static void checkLength(String name, int length, int limit) {
    if (length > limit) {
      throw new InputException(
          name
              + ": longer than the limit of "
              + limit / 1_000_000
              + " million characters for this format");
    }
  }

  static void checkDepth(String name, int depth) {
    if (depth > DEPTH) {
      throw tooDeep(name);
    }
  }

  static InputException tooDeep(String name) {
    return new InputException(name + ": nested deeper than the limit of " + DEPTH + " levels");
  }

  /** Refuses an archive by the sizes that it declares, and then holds it to them. */
  static void checkExpansion(String name, byte[] archive) throws IOException {
    try (ZipFile zip = ZipFile.builder().setByteArray(archive).get()) {
      long room = UNPACKED_BYTES;
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        room -= entry.getSize();
        if (room < 0) {
          throw new InputException(name + ": unpacks to more than the limit of 1 GB");
        }
        try (InputStream content = zip.getInputStream(entry)) {
          content.skipNBytes(entry.getSize());
          if (content.read() >= 0) {
            throw new IOException(entry.getName() + " is larger than the archive says");
          }
        }
      }
    }
  }
}
