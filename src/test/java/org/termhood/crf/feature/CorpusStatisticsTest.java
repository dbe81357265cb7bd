package org.termhood.crf.feature;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.termhood.crf.chain.Observations;
import org.termhood.language.Language;

class CorpusStatisticsTest {

  @Test
  void aRunCountsItsDifferentNeighboursOnEachSide() {
    Phrases phrases =
        new Phrases(
            Stream.of("xabcy", "zabcy", "abcw")
                .map(s -> s.chars().asLongStream().toArray())
                .toList(),
            3);

    assertThat(phrases.run(key("abc"))).isEqualTo(new Phrases.Run(3, 2, 2));
    assertThat(phrases.run(key("ab"))).isEqualTo(new Phrases.Run(3, 2, 1));
    assertThat(phrases.run(key("cy"))).isEqualTo(new Phrases.Run(2, 1, 0));
    assertThat(phrases.run(key("cw"))).isEqualTo(Phrases.Run.RARE);
  }

  private static long key(String run) {
    return run.chars().asLongStream().reduce(0, Observations::key);
  }

  @Test
  void binsHoldATenthEachWhateverTheScale() {
    Bins bins = new Bins(IntStream.range(0, 100).mapToDouble(i -> Math.pow(2, i)).toArray());

    assertThat(IntStream.of(0, 10, 11, 55, 99).map(i -> bins.of(Math.pow(2, i))))
        .containsExactly(1, 1, 2, 6, 10);
  }

  @Test
  void aWordAndASentenceOfTheDomainFallInHigherDecilesThanGeneralOnes() {
    Sentence technical = sentence("the nacelle yaws nacelle");
    Sentence general = sentence("many people live here");
    List<Sentence> corpus = List.of(technical, general, sentence("the nacelle is a nacelle"));

    Termhood termhood = Termhood.of(List.of(Measure.D_RANK), corpus, Language.ENGLISH).get(0);

    assertThat(termhood.ofWords(technical)[1]).isGreaterThan(termhood.ofWords(general)[1]);
    assertThat(termhood.ofSentence(technical)).isGreaterThan(termhood.ofSentence(general));
  }

  private static Sentence sentence(String text) {
    return new Sentence(text, Language.ENGLISH.words(text));
  }
}
