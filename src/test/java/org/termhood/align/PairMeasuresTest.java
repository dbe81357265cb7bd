package org.termhood.align;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.termhood.input.TermFile.Pair;

class PairMeasuresTest {

  private static List<Pair> pairs(String... pairs) {
    return Arrays.stream(pairs)
        .map(pair -> new Pair(pair.split("=", 2)[0], pair.split("=", 2)[1]))
        .toList();
  }

  @Test
  void aSourceIsJudgedByItsFirstTargetOnly() {
    PairMeasures measures =
        new PairMeasures(
            pairs("灰尘=dust", "灰尘=Dust", "ＢＰ 电池=Batteries", "电网=net", "电网=grid"),
            pairs("bp电池=cell", "bp电池=battery", "电网=grid", "倾角=tilt", "负载=load"));
    assertThat(measures.figures())
        .containsEntry("precision", 0.5)
        .containsEntry("recall", 0.25)
        .containsEntry("judged", 2L)
        .containsEntry("rows", 4L);
    assertThat(measures.recall(1)).isZero();
    assertThat(measures.recall(2)).isEqualTo(0.25);
    assertThat(measures.precision(2)).isEqualTo(1);
  }
}
