package org.termhood.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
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

  private static final Pattern IMAGE = Pattern.compile("/Subtype\\s*/Image");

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

  /** Refuses a PDF by what its compressed streams unpack to. Images are never unpacked. */
  static void checkPdfExpansion(String name, byte[] pdf) {
    String raw = new String(pdf, StandardCharsets.ISO_8859_1);
    Matcher stream = Pattern.compile("stream\\r?\\n").matcher(raw);
    byte[] buffer = new byte[1 << 16];
    Inflater inflater = new Inflater();
    long unpacked = 0;
    try {
      for (int from = 0; stream.find(from); from = stream.end() + inflater.getTotalIn()) {
        String dictionary = raw.substring(Math.max(from, stream.start() - 400), stream.start());
        boolean image =
            IMAGE.matcher(dictionary.substring(dictionary.lastIndexOf(" obj") + 1)).find();
        inflater.reset();
        inflater.setInput(pdf, stream.end(), image ? 0 : pdf.length - stream.end());
        for (int read = inflate(inflater, buffer); read > 0; read = inflate(inflater, buffer)) {
          unpacked += read;
          if (unpacked > UNPACKED_BYTES) {
            throw tooExpansive(name);
          }
        }
      }
    } finally {
      inflater.end();
    }
  }

  /** A stream with another filter, or an encrypted one, counts as empty. */
  private static int inflate(Inflater inflater, byte[] buffer) {
    try {
      return inflater.inflate(buffer);
    } catch (DataFormatException e) {
      return 0;
    }
  }

  private static InputException tooExpansive(String name) {
    return new InputException(name + ": unpacks to more than the limit of 1 GB");
  }

  /** Refuses an archive by the sizes that it declares, and then holds it to them. */
  static void checkExpansion(String name, byte[] archive) throws IOException {
    try (ZipFile zip = ZipFile.builder().setByteArray(archive).get()) {
      long room = UNPACKED_BYTES;
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        room -= entry.getSize();
        if (room < 0) {
          throw tooExpansive(name);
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
