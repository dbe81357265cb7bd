package org.termhood.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.termhood.Samples;
import org.termhood.candidate.Proposal;
import org.termhood.extraction.RankerName;
import org.termhood.index.CorpusIndex;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;

class RankersTest {
  private static double score(Ranker ranker, CorpusIndex index, Knowledge knowledge, String term) {
    return ranker.score(index, knowledge).of(index.candidates().id(term));
  }

  @Test
  void linkAnalysisMatchesTheExampleWorkedByHand() {
    // In the first document the authorities are the leading eigenvector of [[2, 1], [1, 1]].
    CorpusIndex index = Samples.index("a b|a", "a", "c");
    double golden = (1 + Math.sqrt(5)) / 2;
    double b = 1 / Math.hypot(golden, 1);
    assertThat(score(new HitsRanker(true), index, Knowledge.NONE, "a"))
        .isCloseTo((golden * b + 1) * Math.log(3 / 2.0), within(1e-6));
    assertThat(score(new HitsRanker(true), index, Knowledge.NONE, "b"))
        .isCloseTo(b * Math.log(3), within(1e-6));
    // In the corpus they are that of [[3, 1], [1, 1]], and a is in two documents.
    assertThat(score(new HitsRanker(false), index, Knowledge.NONE, "a"))
        .isCloseTo(2 * Math.cos(Math.PI / 8) * Math.log(3 / 2.0), within(1e-6));
  }

  @Test
  void tfIdfIsFrequencyTimesTheLogOfTheInverseShareOfDocuments() {
    CorpusIndex index = Samples.index("a a b", "a b", "b");
    assertThat(score(new TfIdfRanker(), index, Knowledge.NONE, "a"))
        .isCloseTo(3 * Math.log(1.5), within(1e-12));
    assertThat(score(new TfIdfRanker(), index, Knowledge.NONE, "b")).isZero();
    assertThat(score(new FrequencyRanker(), index, Knowledge.NONE, "b")).isEqualTo(3);
  }

  @Test
  void cValueDiscountsTheMeanFrequencyOfLongerCandidates() {
    CorpusIndex index =
        Samples.index(List.of(Samples.passage("d", "", "p a b|p a b|q a b|a b", Proposal.NGRAMS)));
    assertThat(score(new CValueRanker(), index, Knowledge.NONE, "a b"))
        .isCloseTo(Math.log(3) / Math.log(2) * (4 - 3 / 2.0), within(1e-12));
    assertThat(score(new CValueRanker(), index, Knowledge.NONE, "p a b"))
        .isCloseTo(2 * 2, within(1e-12));
  }

  @Test
  void aPhraseHasTheMeanTermhoodOfItsWords() {
    CorpusIndex index =
        Samples.index(
            List.of(Samples.passage("d", "", "rotor hub|rotor hub|rotor", Proposal.NGRAMS)));
    Knowledge knowledge =
        new Knowledge(
            Lexicon.EMPTY,
            Lexicon.EMPTY,
            Lexicon.EMPTY,
            Map.of(Language.ENGLISH, Frequencies.of(Map.of("hub", 1, "the", 8))));
    assertThat(score(ComparisonRanker.FREQUENCY_DIFFERENCE, index, knowledge, "rotor hub"))
        .isCloseTo((0.6 + 0.4 - 1 / 9.0) / 2, within(1e-12));
    assertThat(score(ComparisonRanker.RANK_DIFFERENCE, index, knowledge, "rotor hub"))
        .isCloseTo((1 + 0) / 2.0, within(1e-12));
    assertThat(score(ComparisonRanker.INTENSIFIED_RANK_DIFFERENCE, index, knowledge, "rotor"))
        .isCloseTo(3, within(1e-12));
    assertThat(score(ComparisonRanker.WEIRDNESS, index, knowledge, "rotor hub"))
        .isCloseTo(Math.sqrt(0.6 / 0.1 * 0.4 / 0.2), within(1e-9));
  }

  @Test
  void contextIsTheShareOfNeighboursInTheLexicon() {
    CorpusIndex index = Samples.index("rotor x hub cat|dog x");
    assertThat(
            score(
                new ContextRanker(),
                index,
                Knowledge.of(new Lexicon(List.of("rotor", "hub"))),
                "x"))
        .isEqualTo(2 / 4.0);
  }

  @Test
  void theSvmPrefersWhatResemblesTheLexicon() {
    CorpusIndex index = Samples.index("xyz|xzy|yxz|zzyx|abc|bca|cab|bac");
    Knowledge knowledge = Knowledge.of(new Lexicon(List.of("xyz", "xzy", "yxz")));
    assertThat(score(new SvmRanker(), index, knowledge, "zzyx"))
        .isGreaterThan(score(new SvmRanker(), index, knowledge, "abc"));
    assertThatThrownBy(
            () -> new SvmRanker().score(index, Knowledge.of(new Lexicon(List.of("other")))))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("none");
  }

  @ParameterizedTest
  @EnumSource(value = RankerName.class, mode = EnumSource.Mode.EXCLUDE, names = "SVM")
  void noScoreIsNaNOnDegenerateCorpora(RankerName name) {
    for (CorpusIndex index :
        List.of(
            Samples.index(""),
            Samples.index("a"),
            Samples.index("a a a", "a", ""),
            Samples.index("1 2|+", "1"))) {
      Scores scores = name.ranker().score(index, Knowledge.of(new Lexicon(List.of("a"))));
      assertThat(IntStream.range(0, index.candidates().size()).mapToDouble(scores::of))
          .allMatch(Double::isFinite);
    }
  }
}
