package org.termhood.rank;

import java.util.List;
import java.util.function.IntFunction;
import org.termhood.glossary.Reason;

/** The score of each candidate, by its number, and what lies behind it. */
public final class Scores {
  private final double[] values;
  private final IntFunction<List<Reason>> reasons;

  public Scores(double[] values, IntFunction<List<Reason>> reasons) {
    this.values = values;
    this.reasons = reasons;
  }

  /** Scores by a formula, with a sentence for each candidate that gives its terms. */
  static Scores byFormula(double[] values, String name, IntFunction<String> workings) {
    return new Scores(values, id -> List.of(new Reason(name, workings.apply(id), 0)));
  }

  public double of(int id) {
    return values[id];
  }

  public List<Reason> reasons(int id) {
    return reasons.apply(id);
  }
}
