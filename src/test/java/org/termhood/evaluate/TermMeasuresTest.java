package org.termhood.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class TermMeasuresTest {
  private final TermMeasures measures =
      new TermMeasures(
          List.of("BP 神经网络", "x", "ｂｐ神经网络", "Straße", "y"),
          List.of("BP神经网络", "STRASSE", "missed", ""));

  @Test
  void caseIsFoldedAsUnicodeDefinesIt() {
    assertThat(ExactMatch.form("Tasarım ΛΌΓΟΣ λόγος")).isEqualTo("tasarım λόγοσ λόγοσ");
  }

  @Test
  void measuresMatchTheExampleWorkedByHand() {
    // Without the repeated row the list is: right, wrong, right, wrong. There are three gold terms.
    assertThat(measures.precisionAt(2)).isEqualTo(0.5);
    assertThat(measures.precisionAt(100)).isEqualTo(0.02);
    assertThat(measures.rPrecision()).isCloseTo(2 / 3.0, within(1e-12));
    assertThat(measures.averagePrecision()).isCloseTo((1 + 2 / 3.0) / 3, within(1e-12));
    assertThat(measures.f1At(4)).isCloseTo(2 * 2 / (4 + 3.0), within(1e-12));
    assertThat(measures.bestF1()).isCloseTo(2 / 3.0, within(1e-12));
    assertThat(measures.newTermRateAt(4, List.of("strasse"))).isEqualTo(0.25);
  }
}
