package org.termhood.candidate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.termhood.language.Language;
import org.termhood.text.Lexicon;

class DelimiterLearnerTest {
  private final DelimiterLearner learner =
      new DelimiterLearner(new Lexicon(List.of("合同", "标的", "违约金")));

  DelimiterLearnerTest() {
    learner.add(Language.CHINESE, "合同的违约金。签订合同的日期。支付违约金。签订合同。");
  }

  @Test
  void neighboursAreOrderedByFrequency() {
    assertThat(learner.delimiters(500, 0.5)).containsExactly("的", "签订", "支付");
    assertThat(learner.delimiters(1, 0.5)).containsExactly("的");
  }

  @Test
  void thePapersRuleLosesAWordThatAnyEntryContains() {
    assertThat(learner.delimiters(500, 0)).containsExactly("签订", "支付");
  }
}
