package org.termhood.learned;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.termhood.glossary.Reason;
import org.termhood.index.CandidateTable;
import org.termhood.index.Nesting;
import org.termhood.index.Spelling;
import org.termhood.language.DictionaryEntry;
import org.termhood.text.Names;

/** Puts into words what moved a candidate's score, and by how much in log odds. */
final class Reasons {
  private final Signals once;
  private final Signals twice;
  private final RankerModel model;
  private final Statistics statistics;
  private float @Nullable [] firstMeans;
  private float @Nullable [] secondMeans;

  Reasons(Signals once, Signals twice, RankerModel model) {
    this.once = once;
    this.twice = twice;
    this.model = model;
    statistics = once.statistics();
  }

  /** The reasons, the weightiest first. */
  synchronized List<Reason> of(int id) {
    if (firstMeans == null || secondMeans == null) {
      firstMeans = model.first.nodeMeans();
      secondMeans = model.second.nodeMeans();
    }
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
    if (statistics.rarity(id) < 0) {
      reasons.add(
          new Reason("Rarity", "it is very rare for a corpus of this size", statistics.rarity(id)));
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
    return switch (signal) {
      case FREQUENCY ->
          String.format(
              Locale.ROOT,
              "%,d in all, in %,d of %,d documents",
              table.frequency(id),
              table.documents(id),
              statistics.documents);
      case SHAPE -> shape(spelling);
      case DELIMITERS ->
          "one before it "
              + percent(statistics.share(id, Surroundings.Trait.OPENED))
              + " of the time, one after it "
              + percent(statistics.share(id, Surroundings.Trait.CLOSED));
      case BRANCHING ->
          String.format(
              Locale.ROOT,
              "its neighbours vary by %.1f bits on the left, %.1f on the right",
              nesting.left().entropy(id),
              nesting.right().entropy(id));
      case COHESION ->
          spelling.wordCount() == 1
              ? "one word"
              : String.format(
                  Locale.ROOT,
                  "%.1f bits of mutual information at its weakest split",
                  nesting.cohesion(id));
      case CONTRAST -> contrast(spelling);
      case DICTIONARY -> dictionary(id, spelling);
      case AUTHORITY ->
          String.format(
              Locale.ROOT,
              "%.2g in the graph of sentences and delimited candidates",
              statistics.authority(id));
      case CONTEXT ->
          "its best occurrence reads as a whole term with a probability of "
              + percent(twice.latest().of(id, Reading.OfCandidate.MARGINAL_MAX));
      case PARTS -> parts(id, spelling);
      case NESTING, OVERALL -> longer(id);
    };
  }

  private static String shape(Spelling spelling) {
    return IntStream.range(0, spelling.wordCount())
        .mapToObj(
            i -> spelling.word(i) + " (" + Names.of(spelling.wordClass(i)).replace('-', ' ') + ")")
        .collect(Collectors.joining(" + "));
  }

  private String contrast(Spelling spelling) {
    double times =
        Math.exp(
            IntStream.range(0, spelling.wordCount())
                .mapToDouble(i -> statistics.profiles.contrast(spelling.wordId(i)))
                .average()
                .orElse(0));
    return String.format(
        Locale.ROOT,
        times < 10
            ? "its words are %.1f times as common here"
            : "its words are %,.0f times as common here",
        times);
  }

  private String dictionary(int id, Spelling spelling) {
    int last = spelling.wordCount() - 1;
    DictionaryEntry head = statistics.profiles.entry(spelling.wordId(last));
    return (statistics.isListed(id) ? "listed" : "not listed")
        + (head.readings() == 0
            ? ""
            : "; "
                + spelling.word(last)
                + " is a noun in "
                + percent(head.noun())
                + " of its uses");
  }

  private String parts(int id, Spelling spelling) {
    Families families = twice.families();
    return String.format(
        Locale.ROOT,
        "other terms that end in %s: about %.0f; that begin with %s: about %.0f",
        spelling.word(spelling.wordCount() - 1),
        families.terms(id, Families.Tie.HEAD),
        spelling.word(0),
        families.terms(id, Families.Tie.FIRST_WORD));
  }

  private String longer(int id) {
    double likeliest =
        Math.max(twice.families().bestLonger(id, true), twice.families().bestLonger(id, false));
    return likeliest == 0
        ? "no candidate is one word longer"
        : "the likeliest candidate that is one word longer has " + percent(likeliest);
  }

  private static String percent(double share) {
    return Math.round(100 * share) + "%";
  }
}
