package org.termhood.learned;

import java.io.Serializable;
import org.termhood.index.CandidateTable;
import org.termhood.index.Nesting;
import org.termhood.index.Spelling;

/**
 * What a candidate's relatives say for it: those with the same head, first word or ending, and
 * those one word longer or shorter. This is how a term that occurs once gets evidence from the
 * corpus.
 */
final class Families implements Serializable {
  private static final long serialVersionUID = 1L;

  /** What relatives share. */
  enum Tie {
    HEAD,
    FIRST_WORD,
    ENDING,
    /** The first character or, in English, the first five letters. */
    ROOT
  }

  private final CandidateTable table;
  private final WordProfiles profiles;
  private final float[] beliefs;
  private final double[][] sums;
  private final int[][] sizes;
  private final float[] bestLongerLeft;
  private final float[] bestLongerRight;
  private final float[] sumLongerLeft;
  private final float[] sumLongerRight;

  /** Families by how far each candidate is believed to be a term, from 0 to 1. */
  Families(CandidateTable table, WordProfiles profiles, Nesting nesting, float[] beliefs) {
    this.table = table;
    this.profiles = profiles;
    this.beliefs = beliefs;
    Tie[] ties = Tie.values();
    sums = new double[ties.length][profiles.size()];
    sizes = new int[ties.length][profiles.size()];
    bestLongerLeft = new float[beliefs.length];
    bestLongerRight = new float[beliefs.length];
    sumLongerLeft = new float[beliefs.length];
    sumLongerRight = new float[beliefs.length];
    for (int id = 0; id < beliefs.length; id++) {
      for (Tie tie : ties) {
        sums[tie.ordinal()][family(id, tie)] += beliefs[id];
        sizes[tie.ordinal()][family(id, tie)]++;
      }
      extend(nesting.left().shorter(id), beliefs[id], bestLongerLeft, sumLongerLeft);
      extend(nesting.right().shorter(id), beliefs[id], bestLongerRight, sumLongerRight);
    }
  }

  private static void extend(int shorter, float belief, float[] best, float[] sum) {
    if (shorter >= 0) {
      best[shorter] = Math.max(best[shorter], belief);
      sum[shorter] += belief;
    }
  }

  private int family(int id, Tie tie) {
    Spelling spelling = table.spelling(id);
    int word =
        spelling.wordId(tie == Tie.FIRST_WORD || tie == Tie.ROOT ? 0 : spelling.wordCount() - 1);
    return switch (tie) {
      case ENDING -> profiles.ending(word);
      case ROOT -> profiles.root(word);
      default -> profiles.stem(word);
    };
  }

  /** The belief in a candidate, or -1 for none. */
  float belief(int id) {
    return id < 0 ? -1 : beliefs[id];
  }

  /** The expected number of terms among the other members of the family. */
  double terms(int id, Tie tie) {
    return Math.max(0, sums[tie.ordinal()][family(id, tie)] - beliefs[id]);
  }

  /** The share of terms among the other members, drawn towards a tenth when there are few. */
  double share(int id, Tie tie) {
    return (terms(id, tie) + 0.2) / (sizes[tie.ordinal()][family(id, tie)] + 1);
  }

  float bestLonger(int id, boolean left) {
    return left ? bestLongerLeft[id] : bestLongerRight[id];
  }

  float longerTerms(int id, boolean left) {
    return left ? sumLongerLeft[id] : sumLongerRight[id];
  }
}
