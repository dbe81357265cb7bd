package org.termhood.crf.chain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.termhood.text.Span;

class LatticeTest {

  @Property(tries = 60, seed = "4")
  void probabilitiesEqualThoseFromListingEveryLabelling(
      @ForAll Labels labels, @ForAll @IntRange(min = 1, max = 5) int length, @ForAll long seed) {
    Random random = new Random(seed);
    int size = labels.size;
    float[] scores = gaussian(random, length * size);
    float[] transitions = gaussian(random, size * size);
    double total = 0;
    double[] marginals = new double[scores.length];
    double[] pairs = new double[transitions.length];
    Map<Span, Double> spans = new HashMap<>();
    for (int code = 0; code < Math.pow(size, length); code++) {
      int[] path = new int[length + 2];
      for (int at = 1, rest = code; at <= length; at++, rest /= size) {
        path[at] = rest % size;
      }
      double weight = weight(labels, path, scores, transitions);
      total += weight;
      for (int at = 0, begin = 0; weight > 0 && at <= length; at++) {
        pairs[path[at] * size + path[at + 1]] += weight;
        if (at > 0) {
          marginals[(at - 1) * size + path[at]] += weight;
        }
        char label = "OBIES".charAt(path[at]);
        begin = label == 'B' || label == 'S' ? at - 1 : begin;
        if (label != 'O' && "IE".indexOf("OBIES".charAt(path[at + 1])) < 0) {
          spans.merge(new Span(begin, at), weight, Double::sum);
        }
      }
    }

    Lattice lattice = new Lattice(labels, scores, transitions);

    for (int i = 0; i < marginals.length; i++) {
      assertThat(lattice.marginal(i / size, i % size))
          .isCloseTo(marginals[i] / total, within(1e-5));
    }
    for (int k = 0; k < pairs.length; k++) {
      assertThat(lattice.expectedTransitions()[k]).isCloseTo(pairs[k] / total, within(1e-5));
    }
    double least = 0.02 * total;
    spans.values().removeIf(weight -> weight < least);
    assertThat(lattice.spans(0.02).stream().map(ScoredSpan::span))
        .containsExactlyInAnyOrderElementsOf(spans.keySet());
    for (ScoredSpan span : lattice.spans(0.02)) {
      assertThat(span.probability()).isCloseTo(spans.get(span.span()) / total, within(1e-5));
    }
  }

  /** The path has an outside label added at each end. */
  private static double weight(Labels labels, int[] path, float[] scores, float[] transitions) {
    StringBuilder letters = new StringBuilder();
    double score = 0;
    for (int at = 1; at < path.length; at++) {
      score += transitions[path[at - 1] * labels.size + path[at]];
      score += at < path.length - 1 ? scores[(at - 1) * labels.size + path[at]] : 0;
      letters.append("OBIES".charAt(path[at]));
    }
    String legal = labels == Labels.BIO ? "(O|BI*)*" : "(O|S|BI*E)*";
    return letters.toString().matches(legal) ? Math.exp(score) : 0;
  }

  @Test
  void aLongSequenceWithExtremeScoresKeepsItsProbabilities() {
    int length = 20_000;
    float[] scores = gaussian(new Random(1), length * 5);
    for (int i = 0; i < scores.length; i++) {
      scores[i] *= 1000;
    }
    Lattice lattice = new Lattice(Labels.BIOES, scores, new float[25]);
    for (int at : new int[] {0, length / 2, length - 1}) {
      double sum = 0;
      for (int label = 0; label < 5; label++) {
        sum += lattice.marginal(at, label);
      }
      assertThat(sum).isCloseTo(1, within(1e-6));
    }
  }

  private static float[] gaussian(Random random, int count) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) random.nextGaussian();
    }
    return values;
  }
}
