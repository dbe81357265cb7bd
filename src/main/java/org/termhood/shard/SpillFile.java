package org.termhood.shard;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Holds parts in a private temporary file. The file is opened to be deleted on close, which on
 * POSIX unlinks it at once, so that even a killed run leaves nothing behind.
 */
final class SpillFile implements AutoCloseable {
  private final FileChannel channel;
  private final AtomicLong size = new AtomicLong();

  SpillFile() {
    try {
      channel =
          FileChannel.open(
              Files.createTempFile("termhood", ".spill"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Writes the part, and returns what reads it back. */
  <T> Supplier<T> store(T part, long expectedBytes) {
    try {
      ByteArrayOutputStream bytes =
          new ByteArrayOutputStream((int) Math.min(1 << 26, expectedBytes + 1024));
      try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
        out.writeObject(part);
      }
      int length = bytes.size();
      long position = size.getAndAdd(length);
      ByteBuffer buffer = ByteBuffer.wrap(bytes.toByteArray());
      while (buffer.hasRemaining()) {
        channel.write(buffer, position + buffer.position());
      }
      return () -> load(position, length);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private <T> T load(long position, int length) {
    try {
      ByteBuffer buffer = ByteBuffer.allocate(length);
      int read = 0;
      while (buffer.hasRemaining() && read >= 0) {
        read = channel.read(buffer, position + buffer.position());
      }
      return (T) new ObjectInputStream(new ByteArrayInputStream(buffer.array())).readObject();
    } catch (IOException e) {
      throw failure(e);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private static UncheckedIOException failure(IOException cause) {
    return new UncheckedIOException(
        System.getProperty("java.io.tmpdir")
            + ": cannot keep the index there ("
            + cause.getMessage()
            + "); free some space, or choose another folder with JAVA_OPTS=-Djava.io.tmpdir=DIR",
        cause);
  }
}
