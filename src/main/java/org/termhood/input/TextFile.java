package org.termhood.input;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.termhood.text.InputException;

/** The text of a file in any encoding, without its byte-order mark. */
public final class TextFile {
  private static final int HEAD_BYTES = 1 << 20;
  private static final int SAMPLE_BYTES = 4096;

  private TextFile() {}

  /** The whole text of a file. */
  public static String read(Path file) {
    return read(file.toString(), bytes(file), null);
  }

  /** The whole text of a stream, which is closed. Messages call it by the name. */
  public static String read(String name, InputStream in, @Nullable Charset encoding) {
    try (Reader reader = open(name, in, encoding)) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  /** Opens a file in the given encoding, or else in the one that is detected. */
  public static BufferedReader open(Path file, @Nullable Charset encoding) {
    return open(file.toString(), bytes(file), encoding);
  }

  /** Opens a stream in the given encoding, or else in the one that is detected. */
  public static BufferedReader open(String name, InputStream in, @Nullable Charset encoding) {
    try {
      byte[] head = in.readNBytes(HEAD_BYTES);
      Charset charset = encoding == null ? Encodings.detect(head) : encoding;
      if (!isText(new String(head, 0, Math.min(head.length, SAMPLE_BYTES), charset))) {
        in.close();
        throw new InputException(
            name
                + (encoding == null
                    ? ": a binary file, or text in an encoding that could not be detected"
                    : ": not text in the encoding " + encoding));
      }
      InputStream whole = new SequenceInputStream(new ByteArrayInputStream(head), in);
      BufferedReader reader = new BufferedReader(new InputStreamReader(whole, charset));
      reader.mark(1);
      if (reader.read() != '\uFEFF') {
        reader.reset();
      }
      return reader;
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  /** Opens the bytes of a file, with a clear message if it is missing or is a folder. */
  public static InputStream bytes(Path file) {
    if (Files.isDirectory(file)) {
      throw new InputException(file + ": a folder, where a file is needed");
    }
    try {
      return Files.newInputStream(file);
    } catch (IOException e) {
      throw Faults.unreadable(file.toString(), e);
    }
  }

  /** The next characters of a text, which are left to be read. */
  static String peek(BufferedReader text, int length) throws IOException {
    char[] head = new char[length];
    text.mark(length + 1);
    int read = TextParts.fill(text, head, 0);
    text.reset();
    return new String(head, 0, read);
  }

  /** Real text has a stray control character or a bad byte at most; binary data is full of them. */
  private static boolean isText(String sample) {
    int stray = 0;
    for (int i = 0; i < sample.length(); i++) {
      char c = sample.charAt(i);
      if (c < '\t' || (c > '\r' && c < ' ' && c != '\033') || c == '\uFFFD') {
        stray++;
      }
    }
    return stray <= 2 + sample.length() / 25;
  }
}
