package org.termhood.extraction;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CutTest {
  @Test
  void theCutMaximisesTheExpectedF1() {
    // Two terms are expected. F1 is 1.8/3 after one row, 3.4/4 after two, and 3.8/5 after three.
    assertThat(Cut.byExpectedF1(new double[] {0.9, 0.8, 0.2, 0.1})).isEqualTo(2);
    assertThat(Cut.byExpectedF1(new double[0])).isZero();
  }
}
