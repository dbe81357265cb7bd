package org.termhood.evaluate;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Measures a ranked list of terms. A repeated row counts once; a list shorter than N is still
 * divided by N.
 */
public final class TermMeasures {
  /** The values of N in P@N. */
  public static final List<Integer> CUTS = List.of(100, 500, 1000, 2000, 5000);

  private final List<String> ranked;
  private final Set<String> gold;

  public TermMeasures(List<String> ranked, Collection<String> gold) {
    this.ranked = List.copyOf(ExactMatch.forms(ranked));
    this.gold = ExactMatch.forms(gold);
    this.gold.remove("");
  }

  /** The share of the first N rows that are gold terms. */
  public double precisionAt(int n) {
    return (double) ranked.stream().limit(n).filter(gold::contains).count() / Math.max(1, n);
  }

  /** R_NTE: the share of the first N rows that are gold terms and not in the lexicon. */
  public double newTermRateAt(int n, Collection<String> lexicon) {
    Set<String> known = ExactMatch.forms(lexicon);
    return (double)
            ranked.stream()
                .limit(n)
                .filter(term -> gold.contains(term) && !known.contains(term))
                .count()
        / n;
  }

  /** The precision of as many rows as there are gold terms. */
  public double rPrecision() {
    return precisionAt(gold.size());
  }

  /** The precision at each gold term's row, averaged over all gold terms. */
  public double averagePrecision() {
    int found = 0;
    double precisions = 0;
    for (int rank = 1; rank <= ranked.size(); rank++) {
      if (gold.contains(ranked.get(rank - 1))) {
        precisions += (double) ++found / rank;
      }
    }
    return precisions / Math.max(1, gold.size());
  }

  /** The F1 of the first N rows as the answer. */
  public double f1At(int n) {
    int rows = Math.min(n, ranked.size());
    return 2 * precisionAt(rows) * rows / Math.max(1, rows + gold.size());
  }

  /** The highest F1 that any cut gives. */
  public double bestF1() {
    int found = 0;
    double best = 0;
    for (int rank = 1; rank <= ranked.size(); rank++) {
      found += gold.contains(ranked.get(rank - 1)) ? 1 : 0;
      best = Math.max(best, 2.0 * found / (rank + gold.size()));
    }
    return best;
  }

  /** Every measure by name. The new-term rate is among them if there is a lexicon. */
  public Map<String, Number> all(Collection<String> lexicon) {
    Map<String, Number> all = new LinkedHashMap<>();
    CUTS.forEach(n -> all.put("p@" + n, precisionAt(n)));
    if (!lexicon.isEmpty()) {
      CUTS.forEach(n -> all.put("new_term_rate@" + n, newTermRateAt(n, lexicon)));
    }
    all.put("r_precision", rPrecision());
    all.put("average_precision", averagePrecision());
    all.put("recall", precisionAt(ranked.size()) * ranked.size() / Math.max(1, gold.size()));
    all.put("f1", f1At(ranked.size()));
    all.put("rows", ranked.size());
    return all;
  }
}
