package org.termhood.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.termhood.Samples;

class ExplainCommandTest {
  @Test
  void aRankedTermGetsItsPlaceItsReasonsAndItsContexts() {
    int rank = Run.of("extract", Samples.CHINESE).column("term").indexOf("锂枝晶") + 1;
    assertThat(Run.of("explain", "鋰枝晶", Samples.CHINESE).out())
        .contains("锂枝晶: rank " + rank + " of", "above the cut", "Cohesion: ", "[锂枝晶]");
  }

  @ParameterizedTest
  @CsvSource({
    "量子计算, nested, not in the text",
    "电池的工作原理, nested, '\"的\" in it is a delimiter'",
    "极材料, nested, falls inside a word",
    "硅基, delimiter, part of a longer candidate"
  })
  void aDroppedTermGetsTheStepThatDroppedIt(String term, String candidates, String cause) {
    assertThat(Run.of("explain", term, Samples.CHINESE, "--candidates", candidates).out())
        .contains(cause);
  }
}
