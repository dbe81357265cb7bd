package org.termhood.output;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Writes to standard output, whose {@link PrintStream} would keep a failure to itself. */
public final class StandardOutput {
  private StandardOutput() {}

  /** Replaces the file or, if none is given, writes to standard output. */
  public static void orFile(@Nullable Path file, AtomicFile.Body body) {
    if (file == null) {
      write(body);
    } else {
      AtomicFile.write(file, body);
    }
  }

  /**
   * Writes the body. A reader that has seen enough, as {@code head} does, ends it quietly.
   *
   * @throws OutputException if standard output is a file that cannot take it all
   */
  public static void write(AtomicFile.Body body) {
    PrintStream stream = System.out;
    try (OutputStream out = new BufferedOutputStream(new Checked(stream), 1 << 16)) {
      body.writeTo(out);
    } catch (IOException e) {
      if (!stream.checkError() || !isPipe()) {
        throw new OutputException(Path.of("standard output"), e);
      }
    }
  }

  /** The wording of a broken pipe differs by system and locale, but no pipe has a position. */
  private static boolean isPipe() {
    try {
      return new FileOutputStream(FileDescriptor.out).getChannel().position() < 0;
    } catch (IOException e) {
      return true;
    }
  }

  private static final class Checked extends OutputStream {
    private final PrintStream stream;

    Checked(PrintStream stream) {
      this.stream = stream;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      stream.write(bytes, offset, length);
      if (stream.checkError()) {
        throw new IOException("the disk is full or has failed");
      }
    }
  }
}
