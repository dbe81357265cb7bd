package org.termhood.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One run of a program in a 2 GB heap.
 *
 * @param peakMegabytes the most that the heap held after a collection; 0 if there was none
 * @param failure why the run did not end well, or null
 */
record Measurement(double seconds, long peakMegabytes, @Nullable String failure) {
  private static final Pattern AFTER_COLLECTION = Pattern.compile("->(\\d+)M\\(");

  /**
   * The run of median time. The command is the launcher or {@code java}; both get the same heap.
   */
  static Measurement median(List<String> command, int runs, int limitSeconds, Path scratch)
      throws IOException, InterruptedException {
    List<Measurement> all = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      all.add(once(command, limitSeconds, scratch));
    }
    all.sort(Comparator.comparingDouble(Measurement::seconds));
    return all.stream().filter(run -> run.failure != null).findFirst().orElse(all.get(runs / 2));
  }

  private static Measurement once(List<String> command, int limitSeconds, Path scratch)
      throws IOException, InterruptedException {
    Path collections = scratch.resolve("gc.log");
    Path messages = scratch.resolve("messages.log");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(messages.toFile());
    builder
        .environment()
        .put("JDK_JAVA_OPTIONS", "-Xmx2g -Xlog:gc:file=" + collections + "::filecount=0");
    long started = System.nanoTime();
    Process process = builder.start();
    boolean ended = process.waitFor(limitSeconds, TimeUnit.SECONDS);
    double seconds = (System.nanoTime() - started) / 1e9;
    process.destroyForcibly().waitFor();
    long peak =
        AFTER_COLLECTION
            .matcher(Files.readString(collections))
            .results()
            .mapToLong(match -> Long.parseLong(match.group(1)))
            .max()
            .orElse(0);
    String said = Files.readString(messages).toLowerCase(Locale.ROOT);
    String failure =
        !ended
            ? "stopped"
            : process.exitValue() == 0
                ? null
                : said.contains("outofmemory") || said.contains("out of memory")
                    ? "out of memory"
                    : "failed";
    return new Measurement(seconds, peak, failure);
  }
}
