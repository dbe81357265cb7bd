package org.termhood.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.termhood.glossary.Reason;

/** Ranked rows, of terms or of pairs, after a reviewer's decisions. */
record Revision<T>(List<T> rows, int cut) {

  /** What differs between terms and pairs. */
  interface Rows<T> {
    Entry entry(T row);

    double score(T row);

    /** The row, with the reviewer's words in place of its own. */
    T reworded(T row, Entry wanted);

    /** A row for something that is wanted and was not found. */
    T added(Entry wanted, double score);

    /** The row without any mention of what was rejected. */
    T purged(T row);
  }

  static <T> Revision<T> of(List<T> ranked, int cut, List<Decision> decisions, Rows<T> kind) {
    Map<String, Decision> byKey = new HashMap<>();
    Set<Entry> missing = new LinkedHashSet<>();
    for (Decision decision : decisions) {
      byKey.put(decision.extracted().key(), decision);
      Entry wanted = decision.wanted();
      if (wanted != null) {
        byKey.putIfAbsent(wanted.key(), Decision.accept(wanted));
        missing.add(wanted);
      }
    }
    List<String> keys = ranked.stream().map(row -> kind.entry(row).key()).toList();
    Set<String> found = new HashSet<>(keys.stream().filter(byKey::containsKey).toList());

    List<T> above = new ArrayList<>();
    List<T> below = new ArrayList<>();
    for (int i = 0; i < ranked.size(); i++) {
      T row = ranked.get(i);
      Decision decision = byKey.get(keys.get(i));
      Entry wanted = decision == null ? null : decision.wanted();
      if (decision == null) {
        (i < cut ? above : below).add(kind.purged(row));
      } else if (wanted != null) {
        // If the correction has a row of its own, that row has the right counts and examples.
        boolean standsForIt = wanted.key().equals(keys.get(i)) || !found.contains(wanted.key());
        if (standsForIt && missing.remove(wanted)) {
          above.add(kind.purged(kind.reworded(row, wanted)));
        }
      }
    }
    double lowest = Math.min(0, above.stream().mapToDouble(kind::score).min().orElse(0));
    missing.forEach(wanted -> above.add(kind.added(wanted, lowest)));
    int newCut = above.size();
    above.addAll(below);
    return new Revision<>(List.copyOf(above), newCut);
  }

  /** The reason that a row shows for being where it is. */
  static Reason reason(String detail) {
    return new Reason("Review", detail, 0);
  }

  /** The list, after one more item. */
  static <E> List<E> before(List<E> list, E first) {
    List<E> longer = new ArrayList<>(list);
    longer.add(0, first);
    return List.copyOf(longer);
  }
}
