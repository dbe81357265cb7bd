package org.termhood.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.termhood.glossary.Glossary;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermList;
import org.termhood.glossary.TermPair;
import org.termhood.output.Samples;
import org.termhood.text.TermKey;

class DecisionsTest {

  @Test
  void aRejectedTermStaysAwayInEverySpelling() {
    TermList list =
        of(reject("neural network"), reject("網絡"))
            .apply(Samples.terms(2, "Neural-Networks", "tensor", "网络", "layer"));
    assertThat(list.terms()).extracting(Term::text).containsExactly("tensor", "layer");
    assertThat(list.cut()).isOne();
  }

  @Test
  void aRejectedAbbreviationGoesFromItsLongFormToo() {
    assertThat(of(reject("NN")).apply(Samples.terms()).terms().get(0).synonyms()).isEmpty();
  }

  @Test
  void acceptedTermsStandAboveTheCutWhetherTheyWereFoundOrNot() {
    TermList list =
        of(accept("张量"), accept("kernel")).apply(Samples.terms(1, "tensor", "layer", "kernel"));
    assertThat(list.selected())
        .extracting(Term::text, Term::frequency)
        .containsExactly(tuple("tensor", 3L), tuple("kernel", 3L), tuple("张量", 0L));
    assertThat(list.terms()).hasSize(4);
  }

  @Test
  void anAcceptedTermKeepsTheSpellingThatWasAccepted() {
    Term term = of(accept("kernel")).apply(Samples.terms(1, "Kernels")).terms().get(0);
    assertThat(term.text()).isEqualTo("kernel");
    assertThat(term.variants()).containsExactly("Kernels");
  }

  @Test
  void aCorrectionTakesThePlaceOfWhatWasExtracted() {
    Decisions decisions = of(correct("度下降", "梯度下降"));
    assertThat(decisions.apply(Samples.terms(2, "度下降", "张量")).selected())
        .extracting(Term::text, Term::frequency)
        .containsExactly(tuple("梯度下降", 3L), tuple("张量", 3L));
    assertThat(decisions.accepted()).containsExactly("梯度下降");
    assertThat(decisions.corrections()).isEqualTo(Map.of("度下降", "梯度下降"));
  }

  @Test
  void aCorrectionThatHasARowOfItsOwnAppearsOnceWithThatRowsFigures() {
    TermList ranked = Samples.terms(2, "度下降", "张量", "梯度下降");
    assertThat(of(correct("度下降", "梯度下降")).apply(ranked).selected())
        .isEqualTo(ranked.terms().subList(1, 3));
  }

  @Test
  void theLaterDecisionWins() {
    assertThat(of(accept("kernels"), reject("Kernel")).accepted()).isEmpty();
    assertThat(of(correct("甲", "乙"), reject("乙")).rejected()).containsExactly("甲", "乙");
    assertThat(of(reject("乙"), correct("甲", "乙")).rejected()).isEmpty();
    assertThat(of(correct("甲", "乙"), correct("乙", "丙")).accepted()).containsExactly("丙");
    assertThat(of(correct("甲", "乙"), correct("乙", "甲")).accepted()).containsExactly("甲");
  }

  @Test
  void anyDecisionsSettleForGoodAndGiveEachTermOnce() {
    String[] words = {"cat", "Cats", "dog", "DOG", "hen", "fox"};
    Random random = new Random(1);
    for (int round = 0; round < 2_000; round++) {
      Decisions decisions =
          Decisions.of(
              Stream.generate(() -> words[random.nextInt(words.length)])
                  .limit(6)
                  .map(
                      w ->
                          random.nextInt(4) == 0 ? reject(w) : correct(w, words[random.nextInt(6)]))
                  .toList());
      assertThat(Decisions.of(decisions.all()).all()).isEqualTo(decisions.all());
      TermList list = decisions.apply(Samples.terms(2, "cat", "dog", "hen"));
      assertThat(
              list.selected().stream().map(Term::text).toList().containsAll(decisions.accepted()))
          .isTrue();
      assertThat(list.terms().stream().map(term -> TermKey.of(term.text())))
          .doesNotHaveDuplicates()
          .noneMatch(decisions.rejected().stream().map(TermKey::of).toList()::contains);
    }
  }

  @Test
  void aRejectedPairGoesAsARowAndAsAnAlternative() {
    Glossary glossary =
        of(
                Decision.reject(new Entry("学习率", "learning")),
                Decision.reject(new Entry("损失函数", "loss")))
            .apply(Samples.glossary());
    assertThat(glossary.selected()).extracting(TermPair::source).containsExactly("损失函数");
    assertThat(glossary.pairs().get(0).alternatives())
        .extracting(a -> a.target())
        .containsExactly("cost function");
  }

  @Test
  void aPairCorrectedToAnAlternativeTakesItsCountInEitherDirection() {
    Decision forwards = new Decision(new Entry("损失函数", "loss function"), new Entry("损失函数", "loss"));
    for (Decision decision : List.of(forwards, forwards.reversed())) {
      assertThat(of(decision).apply(Samples.glossary()).selected())
          .extracting(TermPair::source, TermPair::target, TermPair::frequency)
          .containsExactly(tuple("损失函数", "loss", 1L), tuple("学习率", "learning", 2L));
    }
  }

  @Test
  void decisionsOnTermsAndOnPairsDoNotMix() {
    Decisions decisions = of(accept("张量"), Decision.accept(new Entry("模型", "the")));
    assertThat(decisions.onlyAccepted(Samples.terms()).terms())
        .extracting(Term::text)
        .containsExactly("张量");
    assertThat(decisions.onlyAccepted(Samples.glossary()).pairs())
        .extracting(TermPair::source)
        .containsExactly("模型");
  }

  private static Decisions of(Decision... decisions) {
    return Decisions.of(List.of(decisions));
  }

  private static Decision accept(String term) {
    return Decision.accept(Entry.of(term));
  }

  private static Decision reject(String term) {
    return Decision.reject(Entry.of(term));
  }

  private static Decision correct(String term, String correction) {
    return new Decision(Entry.of(term), Entry.of(correction));
  }
}
