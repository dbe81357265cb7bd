package org.termhood.rank;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.termhood.index.CorpusIndex;
import org.termhood.index.SentenceGraph;
import org.termhood.shard.Shards;
import org.termhood.shard.Sums;

/**
 * Kleinberg's HITS on the graph of sentences (hubs) and candidates (authorities). Scaling the hubs
 * would not change the direction of the authorities, so only those are scaled.
 */
public final class Hits {
  /** Iteration ends when no authority moves by more than this, or after {@link #MAX_ROUNDS}. */
  private static final double TOLERANCE = 1e-9;

  /** The cap on iterations of the published rankers. */
  public static final int MAX_ROUNDS = 200;

  /**
   * The fixed-point unit of sums over documents; an authority is at most 1, so 2^25 of them fit.
   */
  private static final double UNIT = 0x1p37;

  private Hits() {}

  /** The sum over documents of each candidate's authority in that document's own graph. */
  public static double[] summedOverDocuments(CorpusIndex index) {
    int size = index.candidates().size();
    try (Shards<SentenceGraph> parts =
            index.passages().map(passage -> SentenceGraph.of(passage, false));
        Shards<SentenceGraph> documents =
            parts.group(SentenceGraph::document, SentenceGraph::join)) {
      return sum(
          documents, size, UNIT, graph -> iterate(graph.degrees(), graph::propagate, MAX_ROUNDS));
    }
  }

  /** Each candidate's authority in one graph of the whole corpus. */
  public static double[] overCorpus(CorpusIndex index, boolean delimitedOnly, int maxRounds) {
    int size = index.candidates().size();
    // No sum passes the number of running words times the largest hub, which is below 2^7.
    double unit = 0x1p55 / (double) Long.highestOneBit(2 * index.vocabulary().total() + 1);
    try (Shards<SentenceGraph> graphs =
        index.passages().map(passage -> SentenceGraph.of(passage, delimitedOnly))) {
      return iterate(
          sum(graphs, size, unit, SentenceGraph::degrees),
          authorities ->
              sum(
                  graphs,
                  size,
                  unit,
                  graph -> {
                    double[] local = new double[graph.nodeCount()];
                    Arrays.setAll(local, node -> authorities[graph.candidate(node)]);
                    return graph.propagate(local);
                  }),
          maxRounds);
    }
  }

  private static double[] iterate(double[] degrees, UnaryOperator<double[]> round, int maxRounds) {
    double[] authorities = unitLength(degrees);
    for (int done = 1; done < maxRounds; done++) {
      double[] next = unitLength(round.apply(authorities));
      double moved = 0;
      for (int i = 0; i < next.length; i++) {
        moved = Math.max(moved, Math.abs(next[i] - authorities[i]));
      }
      authorities = next;
      if (moved <= TOLERANCE) {
        break;
      }
    }
    return authorities;
  }

  private static double[] unitLength(double[] vector) {
    double squares = 0;
    for (double value : vector) {
      squares += value * value;
    }
    double length = squares == 0 ? 1 : Math.sqrt(squares);
    for (int i = 0; i < vector.length; i++) {
      // Weights that die away would otherwise become subnormal, on which arithmetic crawls.
      vector[i] = vector[i] < 1e-100 ? 0 : vector[i] / length;
    }
    return vector;
  }

  private static double[] sum(
      Shards<SentenceGraph> graphs,
      int size,
      double unit,
      Shards.Step<SentenceGraph, double[]> weights) {
    long[] sums =
        graphs.fold(
            () -> new long[size],
            (total, graph) -> {
              double[] local = weights.apply(graph);
              for (int node = 0; node < local.length; node++) {
                total[graph.candidate(node)] += Math.round(local[node] * unit);
              }
            },
            Sums::add);
    double[] values = new double[size];
    Arrays.setAll(values, id -> sums[id] / unit);
    return values;
  }
}
