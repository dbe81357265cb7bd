package org.termhood.uima.crf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.termhood.crf.Model;
import org.termhood.crf.ModelFile;

/** Gives the copies of a tagger, one for each thread, the same model for as long as any uses it. */
final class SharedModels {
  private static final Map<List<Object>, WeakReference<Model>> LOADED = new HashMap<>();

  private SharedModels() {}

  static synchronized Model load(Path path) {
    LOADED.values().removeIf(model -> model.get() == null);
    List<Object> version = version(path);
    WeakReference<Model> loaded = LOADED.get(version);
    Model model = loaded == null ? null : loaded.get();
    if (model == null) {
      model = ModelFile.read(path);
      LOADED.put(version, new WeakReference<>(model));
    }
    return model;
  }

  /** A file that was trained again holds another model. */
  private static List<Object> version(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return Arrays.asList(
          path.toAbsolutePath(), file.fileKey(), file.lastModifiedTime(), file.size());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
