package org.termhood.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.termhood.text.Passage;

class LanguageTest {
  private static List<String> tokens(Language language, String text) {
    Passage passage = Segmentation.words(language, text);
    return IntStream.range(0, passage.wordCount()).mapToObj(passage::word).toList();
  }

  @Test
  void latinWordsStayWholeInChineseText() {
    assertThat(tokens(Language.CHINESE, "用C++实现BP网络，支持Wi-Fi 6和802.11n。"))
        .containsExactly(
            "用", "C++", "实现", "BP", "网络", "，", "支持", "Wi-Fi", "6", "和", "802.11n", "。");
  }

  @Test
  void traditionalTextIsCutLikeSimplifiedAndKeptAsWritten() {
    assertThat(tokens(Language.CHINESE, "隨著計算機網絡的顯著發展"))
        .containsExactly("隨著", "計算機", "網絡", "的", "顯著", "發展");
  }

  @Test
  void englishKeepsCompoundsAndSplitsPossessives() {
    assertThat(tokens(Language.ENGLISH, "The rotor's doubly-fed generator (1,500 kW)."))
        .containsExactly(
            "The", "rotor", "'s", "doubly-fed", "generator", "(", "1,500", "kW", ")", ".");
  }

  @Test
  void theTaggerChoosesByContext() {
    assertThat(Language.CHINESE.tags(List.of("他们", "已经", "安装", "了", "支架", "的", "安装", "工具", "GPU")))
        .containsSubsequence("v", "vn", "nx");
  }

  @Test
  void aChineseTextWithEnglishInItIsChinese() {
    assertThat(Language.detect("使用 support vector machine 分类")).isEqualTo(Language.CHINESE);
    assertThat(Language.detect("The word 道 means a way or a road.")).isEqualTo(Language.ENGLISH);
    assertThat(Language.forCode("ZH_hans")).contains(Language.CHINESE);
    assertThat(Language.forCode("de")).isEmpty();
  }

  @Test
  void theEnglishDictionaryKnowsInflectionsAndCompounds() {
    assertThat(Language.ENGLISH.dictionary("turbines").noun()).isEqualTo(1);
    assertThat(Language.ENGLISH.dictionary("loses").verb()).isEqualTo(1);
    assertThat(Language.ENGLISH.dictionary("heat pumps").readings()).isEqualTo(1);
    assertThat(Language.ENGLISH.dictionary("zzzyx")).isEqualTo(DictionaryEntry.NONE);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "网络",
            "網絡",
            "的",
            "一",
            "BP",
            "ＢＰ",
            "C++",
            "-",
            "3.5",
            "😀",
            "𠮷",
            "\r\n",
            "\n",
            " ",
            "\u3000",
            "\u00A0",
            "\t",
            "。",
            "”",
            ".",
            "'s",
            "é",
            "İ",
            "a".repeat(600),
            "数".repeat(600))
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }

  @Property(tries = 150, seed = "1")
  void tokensCoverAllButTheWhiteSpaceAndSplitNoSurrogatePair(
      @ForAll Language language, @ForAll("texts") String text) {
    List<String> tokens = tokens(language, text);
    assertThat(String.join("", tokens)).isEqualTo(text.replaceAll("[\\s\\u3000\\u00A0]", ""));
    assertThat(tokens).noneMatch(token -> Character.isLowSurrogate(token.charAt(0)));
    assertThat(language.sentences(text))
        .allMatch(sentence -> sentence.length() <= 1000 && !sentence.of(text).contains("\n"));
  }
}
