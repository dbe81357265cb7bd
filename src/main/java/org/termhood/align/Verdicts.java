package org.termhood.align;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.List;
import org.termhood.review.Decisions;
import org.termhood.review.Entry;
import org.termhood.text.TermKey;

/** A reviewer's decisions, by the keys of the pairs. */
final class Verdicts {
  private final LongOpenHashSet accepted;
  private final LongOpenHashSet rejected;
  private final LongOpenHashSet corrected;

  Verdicts(Decisions decisions) {
    accepted = keys(decisions.acceptedPairs());
    rejected = keys(decisions.rejectedPairs());
    corrected = keys(List.copyOf(decisions.pairCorrections().keySet()));
  }

  private static LongOpenHashSet keys(List<Entry> entries) {
    LongOpenHashSet keys = new LongOpenHashSet();
    for (Entry entry : entries) {
      keys.add(
          TranslationTable.key(
              TermKey.fingerprint(entry.source()), TermKey.fingerprint(entry.target())));
    }
    return keys;
  }

  boolean accepts(long source, long target) {
    return accepted.contains(TranslationTable.key(source, target));
  }

  boolean rejects(long source, long target) {
    return rejected.contains(TranslationTable.key(source, target));
  }

  /** Whether the row must reach the output even from below the cut. */
  boolean wants(Choice choice) {
    return accepted.contains(choice.key()) || corrected.contains(choice.key());
  }
}
