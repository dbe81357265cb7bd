package org.termhood.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** How many threads a command uses. */
public final class ThreadOptions {
  /** Each thread keeps its own totals, which take up to about this much. */
  private static final long HEAP_PER_THREAD = 400L << 20;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "The result does not depend on it. Default: one for each core, as far as the heap allows.")
  private @Nullable Integer threads;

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
