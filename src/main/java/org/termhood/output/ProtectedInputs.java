package org.termhood.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** The files and folders that a run reads, known by identity so that no link can disguise one. */
final class ProtectedInputs {
  private final Map<Object, Path> inputs = new HashMap<>();

  ProtectedInputs(Collection<Path> paths) throws IOException {
    for (Path path : paths) {
      if (Files.exists(path)) {
        inputs.putIfAbsent(identity(path), path);
      }
    }
  }

  /** Fails if the file exists, and is an input or lies in a folder that is one. */
  void refuse(Path file) throws IOException {
    if (inputs.isEmpty() || !Files.exists(file)) {
      return;
    }
    for (Path path = file.toRealPath(); path != null; path = path.getParent()) {
      Path input = inputs.get(identity(path));
      if (input != null) {
        throw new IOException("it would overwrite an input (" + input + ")");
      }
    }
  }

  private static Object identity(Path path) throws IOException {
    Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    return key == null ? path.toRealPath() : key;
  }
}
