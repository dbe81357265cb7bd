package org.termhood.cli;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.input.InputFile;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How many threads a command uses. */
public final class ThreadOptions {
  /** Each thread keeps its own totals, which take up to about this much. */
  private static final long HEAP_PER_THREAD = 400L << 20;

  private static final long SMALL_BYTES = 50_000;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "The result does not depend on it. Default: one for each core, as far as the heap allows.")
  private @Nullable Integer threads;

  /**
   * The number of threads for some documents. A few pages are done before a second thread could
   * start.
   */
  int count(List<InputFile> documents) {
    long bytes = 0;
    for (Iterator<InputFile> files = documents.iterator();
        threads == null && files.hasNext() && bytes < SMALL_BYTES; ) {
      Path path = files.next().path();
      bytes += path == null ? SMALL_BYTES : path.toFile().length();
    }
    return threads == null && bytes < SMALL_BYTES ? 1 : count();
  }

  /** The number of threads. */
  public int count() {
    if (threads == null) {
      Runtime runtime = Runtime.getRuntime();
      return (int)
          Math.max(
              1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_PER_THREAD));
    }
    if (threads < 1 || threads > 1024) {
      throw new ParameterException(command.commandLine(), "--threads must be from 1 to 1024");
    }
    return threads;
  }
}
