package org.termhood.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that are killed, or run out of room, as they write. */
@EnabledOnOs({OS.LINUX, OS.MAC})
@Timeout(120)
class OutputFaultsTest {
  private static final int SIZE = 1 << 20;

  @TempDir Path folder;
  private Path file;

  /** Writes a megabyte to the target, says so, and finishes when its input ends. */
  static final class Child {
    public static void main(String[] args) {
      AtomicFile.Body body =
          out -> {
            out.write(new byte[SIZE]);
            System.err.print('!');
            System.err.flush();
            System.in.read();
          };
      if (args[0].equals("-")) {
        StandardOutput.write(body);
      } else {
        AtomicFile.write(Path.of(args[0]), body);
      }
    }
  }

  @BeforeEach
  void writeAnEarlierFile() throws IOException {
    file = Files.writeString(folder.resolve("terms.tsv"), "earlier");
  }

  @Test
  void aRunThatIsToldToStopLeavesTheEarlierFileAndNothingElse() throws Exception {
    Process child = midway();
    child.toHandle().destroy();
    child.waitFor();
    assertThat(file).hasContent("earlier");
    assertThat(folder.toFile().list()).containsExactly("terms.tsv");
  }

  @Test
  void theNextRunSweepsUpAfterOneThatWasKilledOutright() throws Exception {
    Process child = midway();
    child.toHandle().destroyForcibly();
    child.waitFor();
    assertThat(file).hasContent("earlier");
    assertThat(folder.toFile().list()).hasSize(2);
    AtomicFile.write(file, out -> out.write('x'));
    assertThat(folder.toFile().list()).containsExactly("terms.tsv");
  }

  @Test
  void aRunThatIsStillWritingIsNotSweptUp() throws Exception {
    Process child = midway();
    AtomicFile.write(folder.resolve("other.tsv"), out -> out.write('x'));
    assertThat(finish(child)).isEmpty();
    assertThat(file).hasSize(SIZE);
  }

  @Test
  void runningOutOfRoomNamesTheFileAndLeavesTheEarlierOne() throws Exception {
    assertThat(finish(start("ulimit -f 200; exec \"$@\" terms.tsv")))
        .contains("terms.tsv: cannot be written: ");
    assertThat(file).hasContent("earlier");
    assertThat(folder.toFile().list()).containsExactly("terms.tsv");
  }

  @Test
  void runningOutOfRoomOnStandardOutputIsAnError() throws Exception {
    assertThat(finish(start("ulimit -f 200; exec \"$@\" - > terms.tsv")))
        .contains("standard output: cannot be written: ");
  }

  @Test
  void aClosedPipeIsNoError() throws Exception {
    Process child = start("exec \"$@\" -");
    child.getInputStream().close();
    assertThat(finish(child)).isEmpty();
    assertThat(child.exitValue()).isZero();
  }

  @Test
  void aFileThatTheShellHoldsOpenIsWrittenToAndNotReplaced() throws Exception {
    finish(start("exec \"$@\" /dev/stdout >> terms.tsv"));
    assertThat(file).hasSize("earlier".length() + SIZE);
  }

  private Process midway() throws IOException {
    Process child = start("exec \"$@\" terms.tsv");
    assertThat((char) child.getErrorStream().read()).isEqualTo('!');
    return child;
  }

  private Process start(String script) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", script, "sh", java, "-Xshare:auto", Child.class.getName());
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    // The JVM would announce these on standard error.
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
    return builder.directory(folder.toFile()).start();
  }

  /** Lets the child finish, and returns the rest of its standard error. */
  private static String finish(Process child) throws Exception {
    child.getOutputStream().close();
    String err = new String(child.getErrorStream().readAllBytes(), UTF_8);
    child.waitFor();
    return err;
  }
}
