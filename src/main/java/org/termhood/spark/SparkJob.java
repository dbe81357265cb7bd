package org.termhood.spark;

import java.util.List;
import org.termhood.cli.Termhood;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point for {@code spark-submit}. */
@Command(
    name = "termhood-spark",
    description = "Runs Termhood on Apache Spark, with the same result as on one machine.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    versionProvider = Termhood.Version.class)
public final class SparkJob {
  private SparkJob() {}

  /** Runs a job. It exits only on failure, since a cluster manager takes any exit for one. */
  public static void main(String[] args) {
    int code = run(args);
    if (code != 0) {
      System.exit(code);
    }
  }

  /** Runs a job, and returns the exit code that the command line would. */
  public static int run(String... args) {
    return Termhood.execute(new SparkJob(), List.of(ExtractJob.class, AlignJob.class), args);
  }
}
