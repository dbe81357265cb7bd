package org.termhood.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.termhood.Samples;
import org.termhood.candidate.Proposal;
import org.termhood.language.Language;
import org.termhood.shard.LocalShards;

class CorpusIndexTest {
  private static List<IndexedPassage> randomCorpus(long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, 12)
        .mapToObj(
            i -> {
              String text =
                  IntStream.range(0, 80)
                      .mapToObj(
                          word ->
                              (random.nextBoolean() ? "w" : "W")
                                  + (int) Math.pow(200, random.nextDouble())
                                  + (word % 9 == 8 ? "|" : " "))
                      .collect(Collectors.joining());
              return Samples.passage("d" + i / 2, "p" + i, text, Proposal.NGRAMS);
            })
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static Map<String, String> contents(CorpusIndex index) {
    CandidateTable table = index.candidates();
    BitSet all = new BitSet();
    all.set(0, table.size());
    Concordance concordance = Concordance.of(index, all, 2);
    return IntStream.range(0, table.size())
        .boxed()
        .collect(
            Collectors.toMap(
                table::text,
                id ->
                    table.frequency(id)
                        + " "
                        + table.documents(id)
                        + table.variants(id)
                        + concordance.examples(id)));
  }

  @Test
  void variantsCountTogetherUnderTheCommonestSpellingAndPartsOfADocumentCountOnce() {
    CorpusIndex index =
        Samples.index(
            List.of(
                Samples.words("a", "1", "rotors Rotor rotors"),
                Samples.words("a", "2", "rotors hub"),
                Samples.words("b", "1", "rotor")));
    CandidateTable table = index.candidates();
    int id = table.id("ROTOR");
    assertThat(table.text(id)).isEqualTo("rotors");
    assertThat(table.variants(id)).containsExactly("rotor", "Rotor");
    assertThat(table.frequency(id)).isEqualTo(5);
    assertThat(table.documents(id)).isEqualTo(2);
    assertThat(index.documents()).isEqualTo(2);
  }

  @Property(tries = 6, seed = "1")
  void theIndexIsTheSameInAnyOrderOnAnyThreadsAndFromDisk(
      @ForAll long seed, @ForAll boolean bounded) {
    List<IndexedPassage> passages = randomCorpus(seed);
    int limit = bounded ? 300 : Integer.MAX_VALUE;
    Map<String, String> expected =
        contents(CorpusIndex.of(Language.ENGLISH, LocalShards.of(passages, 1), limit, List.of()));
    Collections.shuffle(passages, new Random(seed));
    try (LocalShards<IndexedPassage> spilled = new LocalShards<>(4, 0)) {
      passages.forEach(spilled::add);
      try (CorpusIndex index = CorpusIndex.of(Language.ENGLISH, spilled, limit, List.of())) {
        assertThat(contents(index)).isEqualTo(expected);
      }
    }
  }

  @Test
  void aBoundKeepsTheCommonAndTheWantedCandidatesWithTheirExactCounts() {
    List<IndexedPassage> passages = randomCorpus(1);
    passages.add(Samples.passage("x", "", "a rare bird flew", Proposal.NGRAMS));
    CorpusIndex whole = Samples.index(passages);
    CorpusIndex bounded =
        CorpusIndex.of(Language.ENGLISH, LocalShards.of(passages, 2), 300, List.of("rare bird"));
    CandidateTable all = whole.candidates();
    assertThat(bounded.bounded()).isTrue();
    assertThat(bounded.candidates().size()).isBetween(50, 400);
    assertThat(contents(whole)).containsAllEntriesOf(contents(bounded));
    assertThat(contents(bounded)).containsKey("rare bird");
    assertThat(
            IntStream.range(0, all.size())
                .filter(id -> all.frequency(id) >= 6)
                .mapToObj(all::text)
                .toList())
        .isNotEmpty()
        .isSubsetOf(contents(bounded).keySet());
  }

  @Test
  void cohesionAndBranchingMatchTheExampleWorkedByHand() {
    CorpusIndex index =
        Samples.index(
            List.of(
                Samples.passage(
                    "d", "", "p a b x|q a b x|r a b y|s a b z|b b b b", Proposal.NGRAMS)));
    Nesting nesting = new Nesting(index);
    int id = index.candidates().id("a b");
    assertThat(nesting.cohesion(id))
        .isCloseTo(Math.log(20.0 * 4 / (4 * 8)) / Math.log(2), within(1e-6));
    assertThat(nesting.left().entropy(id)).isCloseTo(2, within(1e-6));
    assertThat(nesting.right().entropy(id)).isCloseTo(1.5, within(1e-6));
  }

  @Test
  void statisticalCandidatesCohereAndHaveVariedNeighbours() {
    String filler = IntStream.range(0, 30).mapToObj(i -> "f" + i).collect(Collectors.joining(" "));
    CorpusIndex index =
        Samples.index(
            List.of(
                Samples.passage(
                    "d",
                    "",
                    "p heat pump x|q heat pump y|r heat pump z|" + filler,
                    Proposal.NGRAMS)));
    assertThat(StatisticalFilter.select(index).stream().mapToObj(index.candidates()::text))
        .containsExactly("heat pump");
  }
}
