package org.termhood.learned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.termhood.Samples;
import org.termhood.candidate.Proposal;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.index.InternedPassage;

class LatticeTest {
  /**
   * The summed weight of every choice of occurrences that do not overlap and that includes {@code
   * must}, if it is not -1.
   */
  private static double weight(IndexedPassage passage, double[] scores, int must) {
    double total = 0;
    for (int choice = 0; choice < 1 << scores.length; choice++) {
      int free = 0;
      double sum = 0;
      for (int i = 0; i < scores.length && free >= 0; i++) {
        if ((choice >> i & 1) == 1) {
          free = passage.from(i) >= free ? passage.to(i) : -1;
          sum += scores[i];
        }
      }
      total += free >= 0 && (must < 0 || (choice >> must & 1) == 1) ? Math.exp(sum) : 0;
    }
    return total;
  }

  @Property(tries = 10, seed = "1")
  void marginalsEqualThoseOfCountingEveryChoice(@ForAll long seed) {
    CorpusIndex index =
        Samples.index(List.of(Samples.passage("d", "", "a b c, d e", Proposal.NGRAMS)));
    InternedPassage passage =
        index
            .passages()
            .<List<InternedPassage>>fold(ArrayList::new, List::add, List::addAll)
            .get(0);
    double[] scores = new Random(seed).doubles(passage.occurrences().size(), -3, 3).toArray();
    Lattice lattice = new Lattice(passage, new SpanModel(new float[0]));
    assertThat(lattice.next()).isTrue();
    IntStream.range(0, scores.length).forEach(i -> lattice.rescore(i, scores[i]));
    lattice.compete();
    for (int i = 0; i < scores.length; i++) {
      assertThat(lattice.marginal(i))
          .isCloseTo(
              weight(passage.occurrences(), scores, i) / weight(passage.occurrences(), scores, -1),
              within(1e-9));
    }
  }
}
