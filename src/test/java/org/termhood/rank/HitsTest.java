package org.termhood.rank;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.termhood.Samples;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;

class HitsTest {
  private static final int WORDS = 12;

  private static boolean[][] randomGraph(Random random) {
    boolean[][] edges = new boolean[2 + random.nextInt(10)][WORDS];
    for (boolean[] sentence : edges) {
      sentence[random.nextInt(WORDS)] = true;
      IntStream.range(0, WORDS)
          .filter(word -> random.nextInt(5) == 0)
          .forEach(word -> sentence[word] = true);
    }
    return edges;
  }

  /** Each word is written twice, which must still be one edge. */
  private static String text(boolean[][] edges, int from, int to) {
    return Arrays.stream(edges, from, to)
        .map(
            sentence ->
                IntStream.range(0, WORDS)
                    .filter(word -> sentence[word])
                    .mapToObj(word -> "w" + word + " w" + word)
                    .collect(Collectors.joining(" ")))
        .collect(Collectors.joining("|"));
  }

  /** The paper's iteration on a dense matrix, both vectors scaled. */
  private static double[] powerIteration(boolean[][] edges) {
    double[] hubs = new double[edges.length];
    Arrays.fill(hubs, 1);
    double[] authorities = new double[WORDS];
    for (int round = 0; round < Hits.MAX_ROUNDS; round++) {
      Arrays.setAll(
          authorities,
          word ->
              IntStream.range(0, hubs.length)
                  .filter(s -> edges[s][word])
                  .mapToDouble(s -> hubs[s])
                  .sum());
      Arrays.setAll(
          hubs,
          s ->
              IntStream.range(0, WORDS)
                  .filter(word -> edges[s][word])
                  .mapToDouble(word -> authorities[word])
                  .sum());
      for (double[] vector : List.of(authorities, hubs)) {
        double length = Math.sqrt(Arrays.stream(vector).map(value -> value * value).sum());
        Arrays.setAll(vector, i -> vector[i] / length);
      }
    }
    return authorities;
  }

  @Property(tries = 40, seed = "1")
  void bothScopesEqualADensePowerIteration(@ForAll long seed) {
    Random random = new Random(seed);
    List<boolean[][]> documents =
        List.of(randomGraph(random), randomGraph(random), randomGraph(random));
    List<IndexedPassage> passages = new ArrayList<>();
    for (int d = 0; d < documents.size(); d++) {
      passages.add(Samples.words("d" + d, "1", text(documents.get(d), 0, 1)));
      passages.add(Samples.words("d" + d, "2", text(documents.get(d), 1, documents.get(d).length)));
    }
    CorpusIndex index = Samples.index(passages);
    double[] summed = Hits.summedOverDocuments(index);
    double[] overCorpus = Hits.overCorpus(index, false, Hits.MAX_ROUNDS);
    List<double[]> separate = documents.stream().map(HitsTest::powerIteration).toList();
    double[] joint =
        powerIteration(documents.stream().flatMap(Arrays::stream).toArray(boolean[][]::new));
    for (int id = 0; id < summed.length; id++) {
      int word = Integer.parseInt(index.candidates().text(id).substring(1));
      assertThat(summed[id])
          .isCloseTo(
              separate.stream().mapToDouble(authorities -> authorities[word]).sum(), within(1e-6));
      assertThat(overCorpus[id]).isCloseTo(joint[word], within(1e-6));
    }
  }
}
