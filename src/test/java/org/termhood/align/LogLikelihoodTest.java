package org.termhood.align;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class LogLikelihoodTest {

  @Test
  void theRatioMatchesATableWorkedByHand() {
    // Observed 3 1 / 2 4; expected 2 2 / 3 3.
    double byHand =
        2
            * (3 * Math.log(3 / 2.0)
                + Math.log(1 / 2.0)
                + 2 * Math.log(2 / 3.0)
                + 4 * Math.log(4 / 3.0));
    assertThat(LogLikelihood.ratio(3, 4, 5, 10)).isCloseTo(byHand, within(1e-9));
  }

  @Test
  void termsThatAvoidEachOtherScoreNothing() {
    assertThat(LogLikelihood.ratio(1, 50, 50, 100)).isZero();
    assertThat(LogLikelihood.ratio(25, 50, 50, 100)).isZero();
  }

  @Test
  void theWeightIsTheSquareOfTheSmallerTermhood() {
    assertThat(LogLikelihood.weighted(10, 0.8, 0.5)).isCloseTo(2.5, within(1e-9));
    assertThat(LogLikelihood.weighted(10, 0.5, 0.8)).isCloseTo(2.5, within(1e-9));
  }
}
