package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.termhood.language.Language;
import org.termhood.shard.FixedPoint;

/**
 * The proposals of the whole corpus, added up, so that each sentence pair can ask what the others
 * made of the same phrases before it settles its own links (Melamed's competitive linking).
 */
final class PooledEvidence implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The weight, in occurrences, of not knowing anything about a phrase. */
  private static final double PRIOR = 1;

  /** The share of a phrase's links at which the other pairs neither help nor harm a link. */
  private static final double BASE = 0.3;

  private static final double TERMHOOD_POWER = 0.1;
  private static final double LEAST_PROBABILITY = 0.1;

  /** How likely a beaten proposal must be to leave a trace, and what is left of it. */
  private static final double LEAST_LOSER = 0.4;

  private static final double TRACE = 0.1;

  private final Long2LongOpenHashMap pairs = new Long2LongOpenHashMap();
  private final Long2LongOpenHashMap sources = new Long2LongOpenHashMap();
  private final Long2LongOpenHashMap targets = new Long2LongOpenHashMap();

  void add(LinkedBatch batch) {
    batch.forEach(
        (pair, links) -> {
          for (Link link : links) {
            long source = pair.source().key(link.source());
            long target = pair.target().key(link.target());
            long weight = FixedPoint.of(link.probability());
            pairs.addTo(TranslationTable.key(source, target), weight);
            sources.addTo(source, weight);
            targets.addTo(target, weight);
          }
        });
  }

  void merge(PooledEvidence other) {
    Counts.merge(pairs, other.pairs);
    Counts.merge(sources, other.sources);
    Counts.merge(targets, other.targets);
  }

  /**
   * Takes the proposals from the best down, passing over each that contradicts one taken. Between
   * equals the likelier term goes first. A source phrase that ends with no link keeps a trace of
   * its best proposal, which matters only if it wins nowhere.
   */
  List<Link> settle(
      SegmentPair pair, List<Link> proposals, Termhood termhood, Termhood translations) {
    List<Entrant> ranked = new ArrayList<>(proposals.size());
    for (Link link : proposals) {
      Link weighed = link.with(weigh(pair, link));
      double term = termhood.of(pair.source().key(link.source()));
      // A Chinese word may be a piece of a term that the segmenter split, as 变器 is of 逆变器.
      double whole =
          pair.target().language() == Language.CHINESE
              ? Math.sqrt(0.02 + translations.of(pair.target().key(link.target())))
              : 1;
      ranked.add(
          new Entrant(
              weighed, whole * weighed.probability() * Math.pow(0.02 + term, TERMHOOD_POWER)));
    }
    ranked.removeIf(entrant -> entrant.link.probability() < LEAST_PROBABILITY);
    ranked.sort(Comparator.comparingDouble(entrant -> -entrant.priority));
    List<Link> taken = new ArrayList<>();
    Set<Phrase> linked = new HashSet<>();
    for (Entrant entrant : ranked) {
      if (agrees(entrant.link, taken)) {
        taken.add(entrant.link);
        linked.add(entrant.link.source());
      }
    }
    for (Entrant entrant : ranked) {
      if (entrant.link.probability() >= LEAST_LOSER && linked.add(entrant.link.source())) {
        taken.add(entrant.link.with(TRACE * entrant.link.probability()));
      }
    }
    return taken;
  }

  private record Entrant(Link link, double priority) {}

  private static boolean agrees(Link link, List<Link> taken) {
    for (Link other : taken) {
      if (!link.agreesWith(other)) {
        return false;
      }
    }
    return true;
  }

  /** The odds of the link here, times how often other pairs link the same two phrases. */
  private float weigh(SegmentPair pair, Link link) {
    long source = pair.source().key(link.source());
    long target = pair.target().key(link.target());
    double own = link.probability();
    double together = others(pairs, TranslationTable.key(source, target), own);
    double forward = (together / BASE + PRIOR) / (others(sources, source, own) + PRIOR);
    double backward = (together / BASE + PRIOR) / (others(targets, target, own) + PRIOR);
    double weight = own * Math.sqrt(forward * backward);
    return (float) (weight / (weight + 1 - own));
  }

  private static double others(Long2LongOpenHashMap sums, long key, double own) {
    return Math.max(0, FixedPoint.value(sums.get(key)) - own);
  }
}
