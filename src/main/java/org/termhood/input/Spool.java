package org.termhood.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps what came through a pipe for a second pass, in a file that goes with the process. */
final class Spool implements Supplier<InputStream> {
  private final String name;
  private final Supplier<InputStream> pipe;
  private @Nullable FileChannel copy;

  Spool(String name, Supplier<InputStream> pipe) {
    this.name = name;
    this.pipe = pipe;
  }

  @Override
  public synchronized InputStream get() {
    try {
      if (copy == null) {
        FileChannel file =
            FileChannel.open(
                Files.createTempFile("termhood", ".input"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        pipe.get().transferTo(Channels.newOutputStream(file));
        copy = file;
      }
      return new Replay(copy);
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  /** Reads at a position of its own, and leaves the file open. */
  private static final class Replay extends InputStream {
    private final FileChannel file;
    private long position;

    Replay(FileChannel file) {
      this.file = file;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int read = file.read(ByteBuffer.wrap(bytes, offset, length), position);
      position += Math.max(read, 0);
      return read;
    }
  }
}
