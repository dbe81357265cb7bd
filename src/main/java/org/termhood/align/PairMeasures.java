package org.termhood.align;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.termhood.evaluate.ExactMatch;
import org.termhood.input.TermFile.Pair;

/**
 * Scores ranked pairs against a gold glossary by exact match. A glossary is never complete, so only
 * a pair whose source is in it can be judged, and a source is judged by its first target.
 */
public final class PairMeasures {
  private static final Pattern PLURAL = Pattern.compile("(?<!s)s$");
  private static final Pattern ENDING = Pattern.compile("(?:ie|y|e)$");

  private final List<Integer> judged = new ArrayList<>();
  private final List<Integer> right = new ArrayList<>();
  private final int goldSources;
  private final int rows;

  /** Compares a result, best first, with a glossary. A repeated row counts once. */
  public PairMeasures(List<Pair> ranked, List<Pair> gold) {
    Map<String, Set<String>> targets = new HashMap<>();
    for (Pair pair : gold) {
      targets
          .computeIfAbsent(ExactMatch.form(pair.source()), s -> new HashSet<>())
          .add(singular(ExactMatch.form(pair.target())));
    }
    goldSources = targets.size();
    List<Pair> distinct =
        ranked.stream()
            .map(pair -> new Pair(ExactMatch.form(pair.source()), ExactMatch.form(pair.target())))
            .distinct()
            .toList();
    rows = distinct.size();
    for (int rank = 0; rank < rows; rank++) {
      Set<String> wanted = targets.remove(distinct.get(rank).source());
      if (wanted != null) {
        judged.add(rank);
        if (wanted.contains(singular(distinct.get(rank).target()))) {
          right.add(rank);
        }
      }
    }
  }

  /** The number of gold sources among the first rows. */
  public long judged(int top) {
    return judged.stream().filter(rank -> rank < top).count();
  }

  /** Of the gold sources among the first rows, the share whose first target is right. */
  public double precision(int top) {
    return (double) right(top) / Math.max(1, judged(top));
  }

  /** Of all gold sources, the share whose first target is right and among the first rows. */
  public double recall(int top) {
    return (double) right(top) / Math.max(1, goldSources);
  }

  private long right(int top) {
    return right.stream().filter(rank -> rank < top).count();
  }

  /** Every figure by its name: shares as doubles, and counts as longs. */
  public Map<String, Number> figures() {
    Map<String, Number> figures = new LinkedHashMap<>();
    figures.put("precision", precision(rows));
    for (int top : List.of(500, 1000, 2000, 5000)) {
      figures.put("recall@" + top, recall(top));
    }
    figures.put("recall", recall(rows));
    figures.put("judged", judged(rows));
    figures.put("rows", (long) rows);
    return figures;
  }

  /** Crude, but the same on both sides: enough to let "networks" match "network". */
  private static String singular(String key) {
    return ENDING.matcher(PLURAL.matcher(key).replaceFirst("")).replaceFirst("");
  }
}
