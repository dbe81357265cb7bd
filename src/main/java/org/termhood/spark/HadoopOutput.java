package org.termhood.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.termhood.output.AtomicFile;
import org.termhood.output.OutputFormat;
import org.termhood.text.InputException;

/** An output at a Hadoop path, which is replaced whole or not at all. */
final class HadoopOutput {
  private final Configuration hadoop;
  private final FileSystem system;
  private final Path path;

  /** Fails now if the path is a folder or one of the inputs. */
  HadoopOutput(String location, List<String> inputs, Configuration hadoop) throws IOException {
    this.hadoop = hadoop;
    system = new Path(location).getFileSystem(hadoop);
    path = system.makeQualified(new Path(location));
    if (inputs.contains(path.toUri().toString())) {
      throw new InputException(location + ": it is one of the inputs");
    }
    if (system.exists(path) && system.getFileStatus(path).isDirectory()) {
      throw new InputException(location + ": it is a folder");
    }
  }

  OutputFormat format() {
    return OutputFormat.of(java.nio.file.Path.of(path.getName()));
  }

  void write(AtomicFile.Body body) throws IOException {
    // Hadoop's local file system deletes before it renames, and leaves checksum files about.
    if ("file".equals(path.toUri().getScheme())) {
      AtomicFile.write(java.nio.file.Path.of(path.toUri()), body);
      return;
    }
    Path staged =
        new Path(
            path.getParent(), "." + path.getName() + "." + java.util.UUID.randomUUID() + ".tmp");
    try {
      try (OutputStream out = system.create(staged, false)) {
        body.writeTo(out);
      }
      FileContext.getFileContext(path.toUri(), hadoop)
          .rename(staged, path, Options.Rename.OVERWRITE);
    } finally {
      system.delete(staged, false);
    }
  }
}
