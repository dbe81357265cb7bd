package org.termhood.learned;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ForestTest {
  private static final Forest FOREST = ForestTrainer.train(samples(), 60, 0.3);

  /**
   * A term is where the first two inputs are on the same side of a half; the other two are noise.
   */
  private static List<Sample> samples() {
    Random random = new Random(1);
    return Stream.generate(
            () ->
                new float[] {
                  random.nextFloat(), random.nextFloat(), random.nextFloat(), random.nextFloat()
                })
        .limit(4000)
        .map(inputs -> new Sample(inputs, inputs[0] > 0.5 == inputs[1] > 0.5, 1))
        .toList();
  }

  @Test
  void itLearnsAnInteraction() {
    assertThat(Forest.probability(FOREST.logOdds(new float[] {0.9f, 0.9f, 0.3f, 0.6f})))
        .isGreaterThan(0.85);
    assertThat(Forest.probability(FOREST.logOdds(new float[] {0.9f, 0.1f, 0.3f, 0.6f})))
        .isLessThan(0.15);
  }

  @Test
  void effectsAddUpToTheDifferenceInLogOdds() {
    float[] term = {0.9f, 0.9f, 0.3f, 0.6f};
    float[] other = {0.9f, 0.1f, 0.3f, 0.6f};
    float[] means = FOREST.nodeMeans();
    assertThat(
            Arrays.stream(FOREST.effects(term, means)).sum()
                - Arrays.stream(FOREST.effects(other, means)).sum())
        .isCloseTo(FOREST.logOdds(term) - FOREST.logOdds(other), within(1e-3));
  }
}
