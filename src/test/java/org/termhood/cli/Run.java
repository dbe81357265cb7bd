package org.termhood.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** The exit code and output of one command, run in this process. */
public record Run(int exit, String out, String err) {

  public static synchronized Run of(Object... args) {
    PrintStream oldOut = System.out;
    PrintStream oldErr = System.err;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
    System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
    try {
      int exit = Termhood.run(Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
      return new Run(
          exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    } finally {
      System.setOut(oldOut);
      System.setErr(oldErr);
    }
  }

  /** The values of one column of the tab-separated output. */
  public List<String> column(String name) {
    assertThat(exit).as(err).isZero();
    List<String> lines = out.lines().toList();
    int column = List.of(lines.get(0).split("\t")).indexOf(name);
    return lines.stream().skip(1).map(line -> line.split("\t", -1)[column]).toList();
  }
}
