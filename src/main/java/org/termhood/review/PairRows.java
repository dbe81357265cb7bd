package org.termhood.review;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.termhood.glossary.TermPair;
import org.termhood.glossary.TermPair.Alternative;

/** How a decision changes the row of a pair. */
final class PairRows implements Revision.Rows<TermPair> {
  private final Set<String> rejected;

  /** How often the corpus uses each translation that is only an alternative. */
  private final Map<String, Long> alternatives = new HashMap<>();

  PairRows(List<TermPair> pairs, List<Entry> rejectedPairs) {
    rejected = rejectedPairs.stream().map(Entry::key).collect(Collectors.toSet());
    for (TermPair pair : pairs) {
      pair.alternatives().forEach(a -> alternatives.putIfAbsent(key(pair, a), a.frequency()));
    }
  }

  @Override
  public Entry entry(TermPair row) {
    return new Entry(row.source(), row.target());
  }

  @Override
  public double score(TermPair row) {
    return row.score();
  }

  @Override
  public TermPair reworded(TermPair row, Entry wanted) {
    if (wanted.equals(entry(row))) {
      return row;
    }
    String extracted = "Extracted as “" + row.source() + "” and “" + row.target() + "”";
    return new TermPair(
        wanted.source(),
        wanted.target(),
        row.score(),
        alternatives.getOrDefault(wanted.key(), row.frequency()),
        row.alternatives().stream().filter(a -> !key(row, a).equals(wanted.key())).toList(),
        row.examples(),
        Revision.before(row.reasons(), Revision.reason(extracted)));
  }

  @Override
  public TermPair added(Entry wanted, double score) {
    long frequency = alternatives.getOrDefault(wanted.key(), 0L);
    String why = frequency == 0 ? "did not find it" : "found another translation more likely";
    return new TermPair(
        wanted.source(),
        wanted.target(),
        score,
        frequency,
        List.of(),
        List.of(),
        List.of(Revision.reason("Accepted earlier; this run " + why)));
  }

  @Override
  public TermPair purged(TermPair row) {
    return new TermPair(
        row.source(),
        row.target(),
        row.score(),
        row.frequency(),
        row.alternatives().stream().filter(a -> !rejected.contains(key(row, a))).toList(),
        row.examples(),
        row.reasons());
  }

  private static String key(TermPair pair, Alternative alternative) {
    return new Entry(pair.source(), alternative.target()).key();
  }
}
