package org.termhood.input;

import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One input, which can be opened any number of times.
 *
 * @param name short, unique among the inputs, and safe as a relative path
 * @param path null for standard input
 */
public record InputFile(String name, @Nullable Path path, Supplier<InputStream> bytes) {
  /** Opens the input as a document. */
  public Document open(@Nullable Charset encoding) {
    String uri = path == null ? "stdin:-" : path.toAbsolutePath().normalize().toUri().toString();
    return Document.open(name, uri, bytes.get(), encoding);
  }
}
