package org.termhood.index;

import java.io.Serializable;

/**
 * How candidates lie inside one another, and the measures of unithood that follow from it. A
 * candidate's neighbours are read from the counts of the candidates one word longer. An occurrence
 * that has no such extension ends at a delimiter, and counts as a neighbour of its own.
 */
public final class Nesting implements Serializable {
  private static final long serialVersionUID = 1L;

  private final CandidateTable table;
  private final Vocabulary vocabulary;
  private final Side left;
  private final Side right;

  public Nesting(CorpusIndex index) {
    CandidateTable candidates = index.candidates();
    table = candidates;
    vocabulary = index.vocabulary();
    left = new Side(table, index.measure(id -> shorter(candidates, id, 1, 0)));
    right = new Side(table, index.measure(id -> shorter(candidates, id, 0, 1)));
  }

  private static int shorter(CandidateTable table, int id, int dropFirst, int dropLast) {
    int words = table.spelling(id).wordCount();
    return words < 2 ? -1 : table.part(id, dropFirst, words - dropLast);
  }

  /** What happens before candidates. */
  public Side left() {
    return left;
  }

  /** What happens after candidates. */
  public Side right() {
    return right;
  }

  /**
   * Pointwise mutual information at the weakest split: the least log2(N f(ab) / (f(a) f(b))). One
   * word has no split, and gets the cohesion of a pair that always occurs together.
   */
  public double cohesion(int id) {
    int words = table.spelling(id).wordCount();
    double whole = (double) table.frequency(id);
    double product = whole * whole;
    for (int split = 1; split < words; split++) {
      product =
          Math.max(
              product,
              Math.max(whole, count(id, 0, split)) * Math.max(whole, count(id, split, words)));
    }
    return Math.log(vocabulary.total() * whole / product) / Math.log(2);
  }

  private double count(int id, int from, int to) {
    if (to - from == 1) {
      return (double) vocabulary.count(table.spelling(id).wordId(from));
    }
    int part = table.part(id, from, to);
    return part < 0 ? 0 : (double) table.frequency(part);
  }

  /** The extensions of each candidate by one word on one side. */
  public static final class Side implements Serializable {
    private static final long serialVersionUID = 1L;

    private final CandidateTable table;
    private final int[] shorter;
    private final int[] kinds;
    private final float[] extended;
    private final float[] commonest;
    private final float[] weightedLogs;

    private Side(CandidateTable table, double[] links) {
      this.table = table;
      shorter = new int[links.length];
      kinds = new int[links.length];
      extended = new float[links.length];
      commonest = new float[links.length];
      weightedLogs = new float[links.length];
      for (int id = 0; id < links.length; id++) {
        int inner = (int) links[id];
        shorter[id] = inner;
        if (inner >= 0) {
          float count = (float) table.frequency(id);
          kinds[inner]++;
          extended[inner] += count;
          commonest[inner] = Math.max(commonest[inner], count);
          weightedLogs[inner] += count == 1 ? 0 : (float) (count * Math.log(count));
        }
      }
    }

    /** The candidate that is left when the word on this side is taken off, or -1. */
    public int shorter(int id) {
      return shorter[id];
    }

    /** The number of different words that extend the candidate. */
    public int extensions(int id) {
      return kinds[id];
    }

    /** The share of the candidate's occurrences that its commonest extension takes. */
    public double commonestShare(int id) {
      return commonest[id] / total(id);
    }

    /** Branching entropy in bits: -sum p log2 p over the neighbours. */
    public double entropy(int id) {
      return Math.max(0, Math.log(total(id)) - weightedLogs[id] / total(id)) / Math.log(2);
    }

    private double total(int id) {
      return Math.max((double) table.frequency(id), extended[id]);
    }
  }
}
