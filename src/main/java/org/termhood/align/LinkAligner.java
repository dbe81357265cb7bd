package org.termhood.align;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.termhood.shard.Shards;

/**
 * The default aligner. Word links propose a translation for each occurrence of a source candidate,
 * the proposals of the whole corpus are pooled, they compete within each sentence pair, and each
 * source term gets the translation that won most.
 */
final class LinkAligner {
  private static final double LIKELY_TERM = 0.01;
  private static final double LIKELY_LINK = 0.15;

  private LinkAligner() {}

  static Shards<LinkedBatch> link(
      Shards<AlignedBatch> corpus, WordModel model, Termhood sources, Termhood targets) {
    try (Shards<LinkedBatch> proposed =
        corpus.map(
            batch -> LinkedBatch.of(batch, pair -> propose(pair, model, sources, targets)))) {
      PooledEvidence pooled =
          proposed.fold(PooledEvidence::new, PooledEvidence::add, PooledEvidence::merge);
      return proposed.map(
          batch -> batch.relink((pair, links) -> pooled.settle(pair, links, sources, targets)));
    }
  }

  private static List<Link> propose(
      SegmentPair pair, WordModel model, Termhood sources, Termhood targets) {
    if (WordModel.cells(pair) == 0) {
      return List.of();
    }
    Glosses glosses = Glosses.of(pair);
    WordAlignment words = model.align(pair, glosses);
    Set<Phrase> phrases = new LinkedHashSet<>(pair.source().candidates());
    phrases.removeIf(phrase -> !sources.ranks(pair.source().key(phrase)));
    phrases.addAll(projections(pair, words, targets));
    PhraseLinker linker = new PhraseLinker(pair, words, glosses);
    return phrases.stream().flatMap(phrase -> linker.propose(phrase).stream()).toList();
  }

  /**
   * The source phrases that translate likely target terms. These take in terms that no monolingual
   * rule proposes, as when the segmenter finds the function word 则 in 正则化.
   */
  private static List<Phrase> projections(SegmentPair pair, WordAlignment words, Termhood targets) {
    SegmentPair reversed = pair.reversed();
    PhraseLinker linker = new PhraseLinker(reversed, words.reversed(), Glosses.of(reversed));
    return pair.target().candidates().stream()
        .filter(phrase -> targets.of(pair.target().key(phrase)) >= LIKELY_TERM)
        .flatMap(phrase -> linker.propose(phrase).stream())
        .filter(link -> link.probability() >= LIKELY_LINK)
        .map(Link::target)
        .toList();
  }

  /** One pair for each source term, best first. */
  static List<Choice> choices(
      Shards<LinkedBatch> linked, Chooser chooser, AlignmentSettings settings) {
    Translations translations =
        linked.fold(Translations::new, Translations::add, Translations::merge);
    int minFrequency = Objects.requireNonNullElse(settings.minFrequency(), 1);
    List<Choice> choices = new ArrayList<>();
    for (long source : translations.sources()) {
      chooser
          .choose(source, translations.of(source))
          .filter(choice -> choice.frequency() >= minFrequency)
          .ifPresent(choices::add);
    }
    choices.sort(Choice.BEST_FIRST);
    return choices;
  }
}
