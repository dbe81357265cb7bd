package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2ObjectMaps;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.objects.Object2IntArrayMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.termhood.glossary.TermPair;
import org.termhood.glossary.TermPair.PairExample;
import org.termhood.shard.Shards;

/** Gathers the spellings and the examples of the chosen pairs, and makes their rows. */
final class Wordings implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int READABLE_WORDS = 16;
  private static final int REVIEW_EXAMPLES = 3;

  private final Long2ObjectOpenHashMap<Wording> wordings = new Long2ObjectOpenHashMap<>();
  private final int examples;

  private Wordings(int examples) {
    this.examples = examples;
  }

  static List<TermPair> rows(Shards<LinkedBatch> linked, List<Choice> choices, boolean forReview) {
    int examples = forReview ? REVIEW_EXAMPLES : 1;
    LongOpenHashSet rows = new LongOpenHashSet();
    LongOpenHashSet others = new LongOpenHashSet();
    for (Choice choice : choices) {
      rows.add(choice.key());
      choice.others().forEach(o -> others.add(TranslationTable.key(choice.source(), o.target())));
    }
    Wordings found =
        linked.fold(
            () -> new Wordings(examples),
            (total, batch) -> batch.forEach((pair, links) -> total.add(pair, links, rows, others)),
            Wordings::merge);
    return choices.stream().map(choice -> found.row(choice, forReview)).toList();
  }

  private void add(
      SegmentPair pair, List<Link> links, LongOpenHashSet rows, LongOpenHashSet others) {
    String source = pair.source().text();
    String target = pair.target().text();
    for (Link link : links) {
      long key = pair.key(link);
      if (!rows.contains(key) && !others.contains(key)) {
        continue;
      }
      Wording wording = wordings.computeIfAbsent(key, k -> new Wording());
      wording.sources.mergeInt(
          WordForms.spelling(pair.source(), link.source()),
          votes(pair.source(), link.source()),
          Integer::sum);
      wording.targets.mergeInt(
          WordForms.spelling(pair.target(), link.target()),
          votes(pair.target(), link.target()),
          Integer::sum);
      if (rows.contains(key)) {
        PairExample example =
            new PairExample(
                pair.source().example(source, link.source()),
                pair.target().example(target, link.target()));
        double misfit = Math.abs(Math.log((double) pair.source().size() / READABLE_WORDS));
        wording.offer(new Rated(link.probability() - 0.2 * misfit, example), examples);
      }
    }
  }

  /** The start of a sentence says little about how a term is capitalised. */
  private static int votes(Segment segment, Phrase phrase) {
    return segment.continues(phrase.first()) ? 4 : 1;
  }

  private void merge(Wordings other) {
    wordings.ensureCapacity(Math.max(wordings.size(), other.wordings.size()));
    Long2ObjectMaps.fastForEach(
        other.wordings,
        entry -> {
          Wording theirs = entry.getValue();
          Wording ours = wordings.putIfAbsent(entry.getLongKey(), theirs);
          if (ours != null) {
            theirs.sources.forEach(
                (text, count) -> ours.sources.mergeInt(text, count, Integer::sum));
            theirs.targets.forEach(
                (text, count) -> ours.targets.mergeInt(text, count, Integer::sum));
            theirs.examples.forEach(example -> ours.offer(example, examples));
          }
        });
  }

  private TermPair row(Choice choice, boolean explained) {
    Wording wording = wordings.get(choice.key());
    List<TermPair.Alternative> alternatives = new ArrayList<>();
    for (Choice.Other other : choice.others()) {
      Wording theirs = wordings.get(TranslationTable.key(choice.source(), other.target()));
      alternatives.add(new TermPair.Alternative(commonest(theirs.targets), other.frequency()));
    }
    return new TermPair(
        commonest(wording.sources),
        commonest(wording.targets),
        choice.score(),
        choice.frequency(),
        List.copyOf(alternatives),
        wording.examples.stream().map(Rated::example).toList(),
        explained ? choice.evidence().reasons() : List.of());
  }

  /** Among equals, the shorter and then the lower-case spelling. */
  private static String commonest(Object2IntMap<String> spellings) {
    return spellings.keySet().stream()
        .max(
            Comparator.<String>comparingInt(spellings::getInt)
                .thenComparingInt(text -> -text.length())
                .thenComparing(Comparator.naturalOrder()))
        .orElseThrow();
  }

  private record Rated(double merit, PairExample example) implements Serializable {
    static final Comparator<Rated> BEST_FIRST =
        Comparator.comparingDouble((Rated rated) -> -rated.merit)
            .thenComparing(rated -> rated.example.source().sentence())
            .thenComparing(rated -> rated.example.target().sentence())
            .thenComparing(rated -> rated.example.source().document())
            .thenComparingInt(rated -> rated.example.source().begin())
            .thenComparingInt(rated -> rated.example.target().begin());
  }

  private static final class Wording implements Serializable {
    private static final long serialVersionUID = 1L;

    final Object2IntArrayMap<String> sources = new Object2IntArrayMap<>(1);
    final Object2IntArrayMap<String> targets = new Object2IntArrayMap<>(1);
    final ArrayList<Rated> examples = new ArrayList<>(1);

    /** Keeps the best few examples, each from a different sentence. */
    void offer(Rated offered, int limit) {
      String sentence = offered.example.source().sentence();
      for (int i = 0; i < examples.size(); i++) {
        if (examples.get(i).example.source().sentence().equals(sentence)) {
          if (Rated.BEST_FIRST.compare(examples.get(i), offered) <= 0) {
            return;
          }
          examples.remove(i);
          break;
        }
      }
      examples.add(offered);
      examples.sort(Rated.BEST_FIRST);
      if (examples.size() > limit) {
        examples.remove(limit);
      }
    }
  }
}
