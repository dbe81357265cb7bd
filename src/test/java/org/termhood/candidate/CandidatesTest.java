package org.termhood.candidate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.termhood.language.Language;
import org.termhood.language.Segmentation;
import org.termhood.text.Passage;

class CandidatesTest {
  private static List<String> candidates(Passage passage, Proposal proposal, String... delimiters) {
    BitSet delimiting = passage.wordsIn(new Delimiters(List.of(delimiters)).find(passage));
    return proposal.candidates(passage, delimiting).stream()
        .map(span -> span.of(passage.text()))
        .toList();
  }

  private static Passage characters(String text) {
    return Segmentation.characters(Language.CHINESE, text);
  }

  private static List<String> nested(Language language, String text) {
    return candidates(
        Segmentation.tagged(language, Segmentation.words(language, text)),
        new NestedUnits(language));
  }

  @Test
  void candidatesAreTheStretchesBetweenDelimiters() {
    assertThat(candidates(characters("本文采用支持向量机对遥感图像进行分类。"), Proposal.SPANS, "本文", "采用", "对", "进行"))
        .containsExactly("支持向量机", "遥感图像", "分类");
  }

  @Test
  void punctuationAndLineEndsDelimitAndASentenceWithoutADelimiterIsOneCandidate() {
    assertThat(candidates(characters("遥感图像分类\n神经网络，2024"), Proposal.SPANS))
        .containsExactly("遥感图像分类", "神经网络");
  }

  @Test
  void charactersAreCutOutOfWordsButTokensAreNot() {
    assertThat(candidates(characters("研究对象的目的"), Proposal.SPANS, "对", "的"))
        .containsExactly("研究", "象", "目");
    assertThat(
            candidates(Segmentation.words(Language.CHINESE, "研究对象的目的"), Proposal.SPANS, "对", "的"))
        .containsExactly("研究对象", "目的");
  }

  @Test
  void ofOverlappingDelimitersTheLongestWinsEvenIfItBeginsLater() {
    assertThat(candidates(characters("甲乙丙丁戊己"), Proposal.SPANS, "乙丙", "丙丁戊"))
        .containsExactly("甲乙", "己");
  }

  @Test
  void aDelimiterMayBeSeveralWordsAndNeverCutsALatinWord() {
    assertThat(
            candidates(
                characters("Fuels Such As gas in bins"), Proposal.SPANS, "such as", "in", "as"))
        .containsExactly("Fuels", "gas", "bins");
  }

  @Test
  void nestedUnitsTakeInThePartsAndTheWordsThatWereSplit() {
    assertThat(nested(Language.CHINESE, "我们用正则化改进了卷积神经网络的训练。"))
        .contains("正则化", "卷积神经网络", "神经网络", "训练")
        .noneMatch(text -> text.contains("的") || text.contains("我们"));
  }

  @Test
  void anEnglishUnitMayHoldOneOfAndAnAcronymThatLooksLikeAFunctionWord() {
    assertThat(nested(Language.ENGLISH, "The angle of attack of blades matters in IT security."))
        .contains("angle of attack", "IT security")
        .doesNotContain("angle of", "angle of attack of blades");
  }
}
