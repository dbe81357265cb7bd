package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2LongMaps;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.termhood.glossary.Reason;
import org.termhood.shard.Shards;
import org.termhood.shard.Sized;

/**
 * The aligners of Zhang and Wu, "Bilingual Terminology Extraction Using Multi-level Termhood":
 * every source candidate against every target candidate that shares a sentence pair with it.
 */
final class LikelihoodAligner {
  /** A pair that meets once has the same ratio as all the other rare pairs of its sentence. */
  private static final int MIN_FREQUENCY = 2;

  /** The meetings counted in one pass. More are split by source term, so that counts stay exact. */
  private static final long MEETINGS_PER_PASS = 6_000_000;

  private final AlignmentSettings settings;
  private final int minFrequency;
  private final CandidateCounts sources;
  private final CandidateCounts targets;
  private final long sentences;

  LikelihoodAligner(
      Shards<AlignedBatch> corpus,
      long sentences,
      Comparisons comparisons,
      AlignmentSettings settings) {
    this.settings = settings;
    this.sentences = sentences;
    minFrequency = Objects.requireNonNullElse(settings.minFrequency(), MIN_FREQUENCY);
    sources = CandidateCounts.of(corpus, true, comparisons.source(), minFrequency);
    targets = CandidateCounts.of(corpus, false, comparisons.target(), minFrequency);
  }

  /** The best pairs, best first. */
  List<Choice> choices(Shards<AlignedBatch> corpus, int limit) {
    List<Choice> best = new ArrayList<>();
    try (Shards<Bags> bags = bags(corpus, sources, targets)) {
      long passes = 1 + Counts.sum(bags, Bags::meetings) / MEETINGS_PER_PASS;
      for (long pass = 0; pass < passes; pass++) {
        double floor = best.size() < limit ? 0 : best.get(limit - 1).score();
        Long2LongMaps.fastForEach(
            meetings(bags, pass, passes),
            entry -> {
              long key = entry.getLongKey();
              offer((int) (key >>> 32), (int) key, entry.getLongValue(), floor, best, limit);
            });
        Best.trim(best, limit, Choice.BEST_FIRST);
      }
    }
    return best;
  }

  private void offer(
      int source, int target, long both, double floor, List<Choice> best, int limit) {
    if (both < minFrequency) {
      return;
    }
    double sourceTermhood = sources.termhood(source);
    double targetTermhood = targets.termhood(target);
    double ratio =
        LogLikelihood.ratio(both, sources.count(source), targets.count(target), sentences);
    double score =
        settings.aligner() == Aligner.LLR
            ? ratio
            : LogLikelihood.weighted(ratio, sourceTermhood, targetTermhood);
    boolean balanced =
        LogLikelihood.imbalance(sourceTermhood, targetTermhood) <= settings.maxTermhoodRatio();
    if (score > 0 && score >= floor && balanced) {
      Evidence evidence =
          () ->
              List.of(
                  new Reason(
                      "Association",
                      String.format(
                          Locale.ROOT,
                          "log-likelihood ratio %.1f: the source is in %d sentence pairs, the target in %d, both in %d",
                          ratio,
                          sources.count(source),
                          targets.count(target),
                          both),
                      0),
                  new Reason(
                      "Termhood",
                      String.format(
                          Locale.ROOT,
                          "%.2f for the source, %.2f for the target",
                          sourceTermhood,
                          targetTermhood),
                      0));
      Choice choice =
          new Choice(sources.key(source), targets.key(target), score, both, List.of(), evidence);
      Best.offer(best, choice, limit, Choice.BEST_FIRST);
    }
  }

  private static Shards<Bags> bags(
      Shards<AlignedBatch> corpus, CandidateCounts sources, CandidateCounts targets) {
    return corpus.map(
        batch -> {
          List<SegmentPair> pairs = batch.pairs();
          return new Bags(
              pairs.stream().map(pair -> sources.in(pair.source())).toList(),
              pairs.stream().map(pair -> targets.in(pair.target())).toList());
        });
  }

  private static Long2LongOpenHashMap meetings(Shards<Bags> bags, long pass, long passes) {
    return bags.fold(
        Long2LongOpenHashMap::new,
        (total, part) -> {
          for (int i = 0; i < part.sources.size(); i++) {
            for (int source : part.sources.get(i)) {
              if (source % passes == pass) {
                for (int target : part.targets.get(i)) {
                  total.addTo((long) source << 32 | target, 1);
                }
              }
            }
          }
        },
        Counts::merge);
  }

  /** Links the first occurrences of the two terms of a chosen pair, wherever they meet. */
  static Shards<LinkedBatch> link(Shards<AlignedBatch> corpus, List<Choice> choices) {
    LongOpenHashSet chosen = new LongOpenHashSet();
    LongOpenHashSet terms = new LongOpenHashSet();
    for (Choice choice : choices) {
      chosen.add(choice.key());
      terms.add(choice.source());
      terms.add(choice.target());
    }
    return corpus.map(batch -> LinkedBatch.of(batch, pair -> links(pair, chosen, terms)));
  }

  private static List<Link> links(SegmentPair pair, LongOpenHashSet chosen, LongOpenHashSet terms) {
    List<Link> links = new ArrayList<>();
    var targets = firstOccurrences(pair.target(), terms).long2ObjectEntrySet();
    for (var source : firstOccurrences(pair.source(), terms).long2ObjectEntrySet()) {
      for (var target : targets) {
        if (chosen.contains(TranslationTable.key(source.getLongKey(), target.getLongKey()))) {
          links.add(new Link(source.getValue(), target.getValue(), 1, false));
        }
      }
    }
    return links;
  }

  private static Long2ObjectLinkedOpenHashMap<Phrase> firstOccurrences(
      Segment segment, LongOpenHashSet terms) {
    Long2ObjectLinkedOpenHashMap<Phrase> first = new Long2ObjectLinkedOpenHashMap<>();
    for (Phrase phrase : segment.candidates()) {
      long key = segment.key(phrase);
      if (terms.contains(key)) {
        first.putIfAbsent(key, phrase);
      }
    }
    return first;
  }

  /** The numbers of the candidates on each side of each sentence pair of a batch. */
  private record Bags(List<int[]> sources, List<int[]> targets) implements Serializable, Sized {
    long meetings() {
      long meetings = 0;
      for (int i = 0; i < sources.size(); i++) {
        meetings += (long) sources.get(i).length * targets.get(i).length;
      }
      return meetings;
    }

    @Override
    public long bytes() {
      long bytes = 0;
      for (int i = 0; i < sources.size(); i++) {
        bytes += 48 + 4L * (sources.get(i).length + targets.get(i).length);
      }
      return bytes;
    }
  }
}
