package org.termhood.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.Samples;

class EvaluateCommandTest {
  @TempDir Path dir;

  private String evaluate(String extension, String result, String gold) throws IOException {
    return Run.of(
            "evaluate",
            Samples.write(dir.resolve("result." + extension), result),
            "--gold",
            Samples.write(dir.resolve("gold.txt"), gold))
        .out();
  }

  @Test
  void aTermListGetsRankedMeasures() throws IOException {
    assertThat(evaluate("tsv", "term\tscore\nrotor\t2\ncat\t1\nhub\t0\n", "hub\nRotor\n"))
        .contains(
            "\"r_precision\": 0.5000",
            "\"average_precision\": 0.8333",
            "\"f1\": 0.8000",
            "\"rows\": 3");
  }

  @Test
  void aGlossaryIsJudgedByItsFirstTargets() throws IOException {
    assertThat(
            evaluate(
                "tsv",
                "source\ttarget\tscore\n转子\trotors\t2\n叶片\thub\t1\n",
                "转子\trotor\n叶片\tblade\n塔架\ttower\n"))
        .contains("\"precision\": 0.5000", "\"recall\": 0.3333");
  }

  @Test
  void taggedTextIsJudgedByExactSpans() throws IOException {
    assertThat(evaluate("bio", "wind\tB\nfarm\tO\nhub\tB\n", "wind\tB\nfarm\tI\nhub\tB\n"))
        .contains("\"f1\": 0.5000");
  }
}
