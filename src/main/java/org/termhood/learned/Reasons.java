package org.termhood.learned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.termhood.glossary.Reason;
import org.termhood.index.CandidateTable;
import org.termhood.index.Nesting;
import org.termhood.index.Spelling;
import org.termhood.text.Names;

/** Puts into words what moved a candidate's score, and by how much in log odds. */
final class Reasons {
  private final Signals once;
  private final Signals twice;
  private final RankerModel model;
  private final Statistics statistics;
  private final float[] firstMeans;
  private final float[] secondMeans;

  Reasons(Signals once, Signals twice, RankerModel model) {
    this.once = once;
    this.twice = twice;
    this.model = model;
    statistics = once.statistics();
    firstMeans = model.first.nodeMeans();
    secondMeans = model.second.nodeMeans();
  }

  /** The reasons, the weightiest first. */
  List<Reason> of(int id) {
    double[] first = effects(model.first, firstMeans, once.describe(id, new Inputs()));
    double[] second = effects(model.second, secondMeans, twice.describe(id, new Inputs()));
    // What the second forest takes from the first estimate goes to the signals that made that
    // estimate.
    double estimate = Arrays.stream(first).sum();
    double share =
        estimate == 0 ? 0 : Math.max(0, Math.min(1, second[Signal.OVERALL.ordinal()] / estimate));
    List<Reason> reasons = new ArrayList<>();
    for (Signal signal : EnumSet.complementOf(EnumSet.of(Signal.OVERALL))) {
      reasons.add(
          new Reason(
              signal.title(),
              detail(signal, id),
              second[signal.ordinal()] + share * first[signal.ordinal()]));
    }
    Doubt doubt = statistics.doubt(id);
    if (doubt != Doubt.NONE) {
      reasons.add(new Reason("Form", doubt.detail, doubt.price));
    }
    reasons.sort(Comparator.comparingDouble(reason -> -Math.abs(reason.effect())));
    return reasons;
  }

  private static double[] effects(Forest forest, float[] means, Inputs inputs) {
    double[] byInput = forest.effects(inputs.values, means);
    double[] bySignal = new double[Signal.values().length];
    for (int input = 0; input < inputs.size(); input++) {
      bySignal[inputs.signals[input].ordinal()] += byInput[input];
    }
    return bySignal;
  }

  private String detail(Signal signal, int id) {
    CandidateTable table = statistics.table;
    Spelling spelling = table.spelling(id);
    Nesting nesting = statistics.nesting;
    int words = spelling.wordCount();
    return switch (signal) {
      case FREQUENCY ->
          String.format(
              Locale.ROOT,
              "%,d times, in %,d of %,d documents",
              table.frequency(id),
              table.documents(id),
              statistics.documents);
      case SHAPE ->
          IntStream.range(0, words)
              .mapToObj(
                  i ->
                      spelling.word(i)
                          + " ("
                          + Names.of(spelling.wordClass(i)).replace('-', ' ')
                          + ")")
              .collect(Collectors.joining(" + "));
      case DELIMITERS ->
          String.format(
              Locale.ROOT,
              "one before it %.0f%% of the time, one after it %.0f%%",
              100 * statistics.share(id, Surroundings.Trait.OPENED),
              100 * statistics.share(id, Surroundings.Trait.CLOSED));
      case BRANCHING ->
          String.format(
              Locale.ROOT,
              "its neighbours vary by %.1f bits on the left, %.1f on the right",
              nesting.left().entropy(id),
              nesting.right().entropy(id));
      case COHESION ->
          words == 1
              ? "one word"
              : String.format(
                  Locale.ROOT,
                  "%.1f bits of mutual information at its weakest split",
                  nesting.cohesion(id));
      case CONTRAST ->
          String.format(
              Locale.ROOT,
              "its words are %,.1f times as common here",
              Math.exp(
                  IntStream.range(0, words)
                      .mapToDouble(i -> statistics.profiles.contrast(spelling.wordId(i)))
                      .average()
                      .orElse(0)));
      case DICTIONARY ->
          String.format(
              Locale.ROOT,
              "%s as a whole; %s is a noun in %.0f%% of its uses there",
              statistics.isListed(id) ? "listed" : "not listed",
              spelling.word(words - 1),
              100 * statistics.profiles.entry(spelling.wordId(words - 1)).noun());
      case AUTHORITY ->
          String.format(
              Locale.ROOT,
              "%.2g in the graph of sentences and delimited candidates",
              statistics.authority(id));
      case CONTEXT ->
          String.format(
              Locale.ROOT,
              "its best occurrence reads as a whole term with probability %.2f",
              twice.latest().of(id, Reading.OfCandidate.MARGINAL_MAX));
      case PARTS ->
          String.format(
              Locale.ROOT,
              "about %.0f other terms end in %s, and %.0f begin with %s",
              twice.families().terms(id, Families.Tie.HEAD),
              spelling.word(words - 1),
              twice.families().terms(id, Families.Tie.FIRST_WORD),
              spelling.word(0));
      case NESTING, OVERALL ->
          String.format(
              Locale.ROOT,
              "candidates one word longer: %d; the likeliest has %.2f",
              nesting.left().extensions(id) + nesting.right().extensions(id),
              Math.max(
                  twice.families().bestLonger(id, true), twice.families().bestLonger(id, false)));
    };
  }
}
