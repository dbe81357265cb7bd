package org.termhood.index;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import org.termhood.shard.Sized;

/** The bipartite graph of some sentences of one document and the candidates that each contains. */
public final class SentenceGraph implements Serializable, Sized {
  private static final long serialVersionUID = 1L;

  private final String document;
  private final String part;

  /** The first edge of each sentence, and then the number of edges. */
  private final int[] firstEdges;

  private final int[] edges;
  private final int[] candidates;

  private SentenceGraph(String document, String part, Builder builder) {
    this.document = document;
    this.part = part;
    firstEdges = builder.firstEdges.toIntArray();
    edges = builder.edges.toIntArray();
    candidates = builder.candidates.toIntArray();
  }

  /** The graph of a passage, with all its candidates or only those between two delimiters. */
  public static SentenceGraph of(InternedPassage passage, boolean delimitedOnly) {
    IndexedPassage occurrences = passage.occurrences();
    Builder builder = new Builder();
    int i = 0;
    for (int sentence = 1; sentence <= occurrences.words().sentenceCount(); sentence++) {
      for (;
          i < occurrences.size() && occurrences.from(i) < occurrences.words().firstWord(sentence);
          i++) {
        if (!delimitedOnly || occurrences.isDelimited(i)) {
          builder.edge(passage.candidate(i));
        }
      }
      builder.endSentence();
    }
    return new SentenceGraph(occurrences.origin().document(), occurrences.origin().part(), builder);
  }

  /** One graph of all the passages of a document. */
  public static SentenceGraph join(List<SentenceGraph> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    Builder builder = new Builder();
    for (SentenceGraph graph :
        parts.stream().sorted(Comparator.comparing(graph -> graph.part)).toList()) {
      for (int sentence = 0; sentence < graph.sentenceCount(); sentence++) {
        for (int edge = graph.firstEdges[sentence]; edge < graph.firstEdges[sentence + 1]; edge++) {
          builder.edge(graph.candidates[graph.edges[edge]]);
        }
        builder.endSentence();
      }
    }
    return new SentenceGraph(parts.get(0).document, "", builder);
  }

  public String document() {
    return document;
  }

  /** The number of sentences that hold a candidate. */
  public int sentenceCount() {
    return firstEdges.length - 1;
  }

  /** The number of candidates. They are the graph's nodes, numbered from 0. */
  public int nodeCount() {
    return candidates.length;
  }

  /** The number of a node in the {@link CandidateTable}. */
  public int candidate(int node) {
    return candidates[node];
  }

  /**
   * One round of HITS, before scaling: hub(s) is the sum of the authorities of the candidates in s,
   * and the new authority(c) is the sum of the hubs of the sentences that contain c.
   */
  public double[] propagate(double[] authorities) {
    double[] next = new double[candidates.length];
    for (int sentence = 0; sentence < sentenceCount(); sentence++) {
      double hub = 0;
      for (int edge = firstEdges[sentence]; edge < firstEdges[sentence + 1]; edge++) {
        hub += authorities[edges[edge]];
      }
      for (int edge = firstEdges[sentence]; edge < firstEdges[sentence + 1]; edge++) {
        next[edges[edge]] += hub;
      }
    }
    return next;
  }

  /** The number of sentences that contain each node: its authority when every hub is 1. */
  public double[] degrees() {
    double[] degrees = new double[candidates.length];
    for (int node : edges) {
      degrees[node]++;
    }
    return degrees;
  }

  @Override
  public long bytes() {
    return 200 + 4L * (firstEdges.length + edges.length + candidates.length);
  }

  private static final class Builder {
    final IntArrayList firstEdges = IntArrayList.of(0);
    final IntArrayList edges = new IntArrayList();
    final IntArrayList candidates = new IntArrayList();
    private final IntArrayList lastSentences = new IntArrayList();
    private final Int2IntOpenHashMap nodes = new Int2IntOpenHashMap();

    /** A candidate that a sentence repeats is still one edge. */
    void edge(int candidate) {
      int node = nodes.getOrDefault(candidate, candidates.size());
      if (node == candidates.size()) {
        nodes.put(candidate, node);
        candidates.add(candidate);
        lastSentences.add(0);
      }
      if (lastSentences.set(node, firstEdges.size()) != firstEdges.size()) {
        edges.add(node);
      }
    }

    void endSentence() {
      if (edges.size() > firstEdges.topInt()) {
        firstEdges.add(edges.size());
      }
    }
  }
}
