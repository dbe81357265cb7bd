package org.termhood.align;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PosteriorsTest {

  private static double[][] jumps(int size) {
    double[][] jumps = new double[size][size];
    for (int from = 0; from < size; from++) {
      double[] start = new double[size];
      start[from] = 1;
      new Jumps(size).forward(start, jumps[from]);
    }
    return jumps;
  }

  @Test
  void theJumpsFromEachPlaceAddUpToOneAndFavourTheNextWord() {
    double[][] jumps = jumps(9);
    for (double[] row : jumps) {
      assertThat(Arrays.stream(row).sum()).isCloseTo(1, within(1e-9));
    }
    assertThat(jumps[4][5]).isEqualTo(Arrays.stream(jumps[4]).max().orElseThrow());
  }

  @Test
  void forwardBackwardEqualsTheSumOverAllAlignments() {
    Random random = new Random(5);
    for (int trial = 0; trial < 30; trial++) {
      int words = 1 + random.nextInt(4);
      int others = 1 + random.nextInt(4);
      float[][] ratios = new float[words][others];
      float[] unlinked = new float[words];
      for (int i = 0; i < words; i++) {
        unlinked[i] = random.nextFloat();
        for (int j = 0; j < others; j++) {
          ratios[i][j] = (float) Math.exp(2 * random.nextGaussian());
        }
      }
      double[][] sums = new double[words][others];
      double total = enumerate(ratios, unlinked, 0, 0, 1, sums);
      Posteriors found =
          Posteriors.byNeighbours(new Affinities(ratios, unlinked, new float[others]));
      assertThat(found.logRatio()).isCloseTo(Math.log(total), within(1e-6));
      for (int i = 0; i < words; i++) {
        for (int j = 0; j < others; j++) {
          assertThat((double) found.link(i, j)).isCloseTo(sums[i][j] / total, within(1e-5));
        }
      }
    }
  }

  /** The weight of all ways to go on from a place; each link is credited with those through it. */
  private static double enumerate(
      float[][] ratios, float[] unlinked, int word, int place, double weight, double[][] sums) {
    if (word == ratios.length) {
      return weight;
    }
    double total = enumerate(ratios, unlinked, word + 1, place, weight * unlinked[word], sums);
    double[] jumps = jumps(ratios[word].length)[place];
    for (int next = 0; next < jumps.length; next++) {
      double through =
          enumerate(
              ratios, unlinked, word + 1, next, weight * jumps[next] * ratios[word][next], sums);
      sums[word][next] += through;
      total += through;
    }
    return total;
  }
}
