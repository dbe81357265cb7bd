package org.termhood.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CorpusComparisonTest {
  // Domain ranks: rotor 3/3, the and blade 2/3. Background ranks: the 4/4, of 3/4, blade and cat
  // 2/4.
  private final CorpusComparison comparison =
      new CorpusComparison(
          Frequencies.of(Map.of("rotor", 6, "the", 2, "Blade", 2)),
          Frequencies.of(Map.of("the", 10, "of", 7, "blade", 1, "cat", 1)));

  @Test
  void differencesMatchTheExampleWorkedByHand() {
    assertThat(comparison.frequencyDifference("the"))
        .isCloseTo(2 / 10.0 - 10 / 19.0, within(1e-12));
    assertThat(comparison.rankDifference("rotor")).isEqualTo(1);
    assertThat(comparison.rankDifference("blade")).isCloseTo(2 / 3.0 - 2 / 4.0, within(1e-12));
    assertThat(comparison.intensifiedRankDifference("the"))
        .isCloseTo(2 * (2 / 3.0 - 1), within(1e-12));
    assertThat(comparison.weirdness("blade")).isCloseTo(0.2 / (2 / 20.0), within(1e-12));
  }

  @Test
  void aSentenceHasTheMeanTermhoodOfItsWords() {
    assertThat(comparison.sentenceTermhood(List.of("the", "rotor")))
        .isCloseTo((-1 / 3.0 + 1) / 2, within(1e-12));
    assertThat(comparison.sentenceTermhood(List.of())).isZero();
  }
}
