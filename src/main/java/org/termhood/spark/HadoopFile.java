package org.termhood.spark;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.termhood.input.DocumentNames;
import org.termhood.input.InputFile;
import org.termhood.text.InputException;

/**
 * An input on any file system that Hadoop can reach.
 *
 * @param name what the command line would call it
 */
record HadoopFile(String name, String uri, long bytes) implements Serializable {

  /** The documents in some files, folders and glob patterns, each once, sorted by name. */
  static List<HadoopFile> find(List<String> inputs, Configuration hadoop) throws IOException {
    Map<Path, FileStatus> files = new LinkedHashMap<>();
    List<DocumentNames.Location> locations = new ArrayList<>();
    for (String input : inputs) {
      FileSystem system = new Path(input).getFileSystem(hadoop);
      FileStatus[] matches = system.globStatus(new Path(input));
      if (matches == null || matches.length == 0) {
        throw new InputException(input + ": no such file or folder");
      }
      for (FileStatus match : matches) {
        List<String> steps = List.of(match.getPath().toUri().getPath().substring(1).split("/", -1));
        int folders = match.isDirectory() ? steps.size() : steps.size() - 1;
        walk(
            system,
            match,
            new DocumentNames.Location(
                steps.subList(0, folders), steps.subList(folders, steps.size())),
            files,
            locations);
      }
    }
    if (files.isEmpty()) {
      throw new InputException(String.join(", ", inputs) + ": holds no documents");
    }
    Iterator<String> names = DocumentNames.of(locations).iterator();
    List<HadoopFile> found = new ArrayList<>();
    files.forEach(
        (path, status) ->
            found.add(new HadoopFile(names.next(), path.toUri().toString(), status.getLen())));
    found.sort(Comparator.comparing(HadoopFile::name));
    return found;
  }

  private static void walk(
      FileSystem system,
      FileStatus status,
      DocumentNames.Location location,
      Map<Path, FileStatus> files,
      List<DocumentNames.Location> locations)
      throws IOException {
    if (!status.isDirectory()) {
      if (files.putIfAbsent(status.getPath(), status) == null) {
        locations.add(location);
      }
      return;
    }
    FileStatus[] children = system.listStatus(status.getPath());
    Arrays.sort(children);
    for (FileStatus child : children) {
      String name = child.getPath().getName();
      if (!DocumentNames.isPassedOver(name)) {
        walk(
            system,
            child,
            new DocumentNames.Location(
                location.folders(),
                Stream.concat(location.below().stream(), Stream.of(name)).toList()),
            files,
            locations);
      }
    }
  }

  Path path() {
    return new Path(java.net.URI.create(uri));
  }

  /** The file as the readers take it. */
  InputFile input(Configuration hadoop) {
    return new InputFile(
        name,
        null,
        () -> {
          try {
            return path().getFileSystem(hadoop).open(path());
          } catch (IOException e) {
            throw new InputException(name + ": cannot be opened: " + e.getMessage(), e);
          }
        });
  }
}
