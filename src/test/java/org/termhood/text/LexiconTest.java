package org.termhood.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LexiconTest {
  private static List<String> found(String text, String... entries) {
    return new Lexicon(List.of(entries)).find(text).stream().map(span -> span.of(text)).toList();
  }

  @Test
  void theLongestEntryAtTheLeftmostPlaceWins() {
    assertThat(found("卷积神经网络模型", "神经网络", "卷积", "卷积神经网络", "网络模型")).containsExactly("卷积神经网络");
  }

  @Test
  void anEntryMayHoldASpaceButNeverCutsALatinWord() {
    assertThat(found("支持Wi-Fi 6和Wi-Fi 60，用CNN而非RCNN", "wi-fi 6", "CNN"))
        .containsExactly("Wi-Fi 6", "CNN");
  }

  @Test
  void variantsAreFoundButNotAcrossALineEnd() {
    assertThat(found("Heat-pumps, a heat\npump, storage batteries", "heat pump", "storage battery"))
        .containsExactly("Heat-pumps", "storage batteries");
  }
}
