package org.termhood.align;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.termhood.align.Translations.Tally;
import org.termhood.shard.FixedPoint;

/** Picks the translation of a source term from those it was linked to, and scores the pair. */
record Chooser(Termhood sources, Termhood targets, Verdicts verdicts, double maxTermhoodRatio) {
  private static final int MAX_ALTERNATIVES = 5;

  /** The least summed probability of a translation that is listed beside the best. */
  private static final double SURE = 0.7;

  private static final double LEAST_SHARE = 0.02;

  /** Termhood only tips the choice between translations that the links leave close. */
  private static final double TERMHOOD_POWER = 0.25;

  /**
   * Chooses among tallies, the heaviest first. An accepted translation wins, and a rejected one
   * makes way for the next.
   */
  Optional<Choice> choose(long source, List<Tally> tallies) {
    Map<Long, List<Tally>> families =
        tallies.stream().collect(Collectors.groupingBy(tally -> WordForms.family(tally.text)));
    Function<Tally, List<Tally>> family =
        tally -> families.getOrDefault(WordForms.family(tally.text), List.of(tally));
    return tallies.stream()
        .filter(tally -> !verdicts.rejects(source, tally.target))
        .max(
            Comparator.comparing((Tally tally) -> verdicts.accepts(source, tally.target))
                .thenComparingDouble(tally -> merit(source, tally, family.apply(tally))))
        .map(best -> speltOut(source, best, tallies))
        .filter(
            best ->
                LogLikelihood.imbalance(sourceTermhood(source, best), targets.of(best.target))
                    <= maxTermhoodRatio)
        .map(best -> scored(source, best, family.apply(best), tallies));
  }

  /** The other forms of a word speak for each of them, but less than its own links do. */
  private double merit(long source, Tally tally, List<Tally> family) {
    double support = Math.sqrt((tally.weight() + tally.glossed) * weight(family));
    double form = FixedPoint.value(tally.citable) / tally.count;
    double copied = tally.target == source ? 0.5 : 1;
    return support * form * copied * Math.pow(0.02 + targets.of(tally.target), TERMHOOD_POWER);
  }

  /** A text defines an acronym once and uses it ever after, but a glossary wants the long form. */
  private Tally speltOut(long source, Tally best, List<Tally> tallies) {
    return tallies.stream()
        .filter(
            tally ->
                !verdicts.accepts(source, best.target) && !verdicts.rejects(source, tally.target))
        .filter(tally -> WordForms.abbreviates(best.text, tally.text))
        .findFirst()
        .orElse(best);
  }

  /** A phrase that the ranker never saw has only its translation, and its recurrence, to go by. */
  private double sourceTermhood(long source, Tally best) {
    return sources.ranks(source)
        ? sources.of(source)
        : 0.5 * targets.of(best.target) * best.weight() / (best.weight() + 5);
  }

  private Choice scored(long source, Tally best, List<Tally> family, List<Tally> all) {
    List<Tally> acronyms =
        all.stream().filter(tally -> WordForms.abbreviates(tally.text, best.text)).toList();
    PairScore score =
        new PairScore(
            sourceTermhood(source, best),
            targets.of(best.target),
            best.count,
            weight(family) + weight(acronyms),
            all.stream().mapToInt(tally -> tally.count).sum(),
            family.stream().mapToInt(tally -> tally.glossed).sum(),
            best.target == source
                ? PairScore.Kept.WHOLE
                : best.named ? PairScore.Kept.NAME : PairScore.Kept.NOTHING);
    double least = Math.max(SURE, LEAST_SHARE * weight(all));
    List<Choice.Other> others =
        all.stream()
            .filter(tally -> !family.contains(tally) && !verdicts.rejects(source, tally.target))
            .filter(tally -> tally.weight() >= Math.max(least, 0.5 * tally.count))
            .sorted(Comparator.comparingInt(tally -> -tally.sentences))
            .limit(MAX_ALTERNATIVES)
            .map(tally -> new Choice.Other(tally.target, tally.sentences))
            .toList();
    return new Choice(source, best.target, score.value(), best.sentences, others, score);
  }

  private static double weight(List<Tally> tallies) {
    return tallies.stream().mapToDouble(Tally::weight).sum();
  }
}
