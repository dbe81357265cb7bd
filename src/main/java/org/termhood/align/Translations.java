package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2ObjectMaps;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.termhood.language.Language;
import org.termhood.shard.FixedPoint;

/** For each source phrase, the target phrases that it was linked to, and how often. */
final class Translations implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The links between one source phrase and one target phrase. */
  static final class Tally implements Serializable {
    private static final long serialVersionUID = 1L;

    final long target;

    /** Any one of its spellings; the least, so that every run has the same. */
    String text;

    int count;
    int sentences;
    int glossed;
    boolean named;
    long weight;
    long citable;

    private Tally(long target, String text) {
      this.target = target;
      this.text = text;
    }

    double weight() {
      return FixedPoint.value(weight);
    }
  }

  private final Long2ObjectOpenHashMap<List<Tally>> tallies = new Long2ObjectOpenHashMap<>();

  void add(LinkedBatch batch) {
    batch.forEach(
        (pair, links) -> {
          Set<Tally> met = new HashSet<>();
          for (Link link : links) {
            String text = pair.target().text(link.target());
            Tally tally =
                tally(pair.source().key(link.source()), pair.target().key(link.target()), text);
            tally.count++;
            tally.named |=
                holdsName(pair.source(), link.source()) || holdsName(pair.target(), link.target());
            tally.sentences += met.add(tally) ? 1 : 0;
            tally.glossed += link.glossed() ? 1 : 0;
            tally.weight += FixedPoint.of(link.probability());
            tally.citable += FixedPoint.of(WordForms.citability(pair.target(), link.target()));
          }
        });
  }

  /** Whether a Chinese phrase quotes a Latin word that is no acronym, as in "json 模块". */
  private static boolean holdsName(Segment segment, Phrase phrase) {
    return segment.language() == Language.CHINESE
        && segment.text(phrase).chars().anyMatch(c -> c >= 'a' && c <= 'z');
  }

  void merge(Translations other) {
    tallies.ensureCapacity(Math.max(tallies.size(), other.tallies.size()));
    Long2ObjectMaps.fastForEach(
        other.tallies,
        entry -> {
          for (Tally theirs : entry.getValue()) {
            Tally tally = tally(entry.getLongKey(), theirs.target, theirs.text);
            tally.count += theirs.count;
            tally.named |= theirs.named;
            tally.sentences += theirs.sentences;
            tally.glossed += theirs.glossed;
            tally.weight += theirs.weight;
            tally.citable += theirs.citable;
          }
        });
  }

  private Tally tally(long source, long target, String text) {
    List<Tally> known = tallies.computeIfAbsent(source, key -> new ArrayList<>(1));
    for (Tally tally : known) {
      if (tally.target == target) {
        tally.text = text.compareTo(tally.text) < 0 ? text : tally.text;
        return tally;
      }
    }
    Tally tally = new Tally(target, text);
    known.add(tally);
    return tally;
  }

  long[] sources() {
    return tallies.keySet().toLongArray();
  }

  /** The tallies of a source, in an order that does not depend on how they were gathered. */
  List<Tally> of(long source) {
    List<Tally> sorted = new ArrayList<>(tallies.get(source));
    sorted.sort(Comparator.<Tally>comparingLong(t -> -t.weight).thenComparingLong(t -> t.target));
    return sorted;
  }
}
