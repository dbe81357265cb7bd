package org.termhood.learned;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.termhood.index.CandidateTable;
import org.termhood.index.Spelling;
import org.termhood.rank.Knowledge;
import org.termhood.text.Folding;
import org.termhood.text.Lexicon;
import org.termhood.text.TermKey;

/**
 * Corrects the scores by what the user has said: a logistic model of the difference between the
 * bundled model's taste and theirs. A review gives both terms and non-terms. A lexicon gives only
 * some of the terms, so a candidate outside it is taken as unlabelled (Elkan and Noto, 2008).
 */
final class Feedback implements Serializable {
  private static final long serialVersionUID = 1L;
  private static final int EPOCHS = 5;
  private static final int MAX_UNLABELLED = 60_000;
  private static final int PARTS = 1 << 18;
  private static final double PART_RATE = 0.15;
  private static final double SIGNAL_RATE = 0.01;

  /** Terms that the model never doubts can still be missing from a lexicon. */
  private static final double MAX_COVERAGE = 0.9;

  private enum Label {
    ACCEPTED,
    REJECTED,
    IN_LEXICON,
    UNLABELLED
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Case(Label label, double weight, double logOdds, float[] signals, int[] parts) {}

  private final Signals signals;
  private final Lexicon terms;
  private final Int2IntOpenHashMap endings = new Int2IntOpenHashMap();
  private final LinearModel linear;
  private final float[] partWeights = new float[PARTS];

  Feedback(Signals signals, double[] logOdds, Knowledge knowledge) {
    this.signals = signals;
    terms = new Lexicon(knowledge.terms());
    terms.entries().forEach(term -> endings.addTo(ending(term), 1));
    Inputs inputs = new Inputs();
    // The scale is that of the likely candidates, among which the correction has to choose.
    linear =
        LinearModel.scaledTo(
            IntStream.range(0, Math.min(logOdds.length, MAX_UNLABELLED / 3))
                .mapToObj(
                    id ->
                        new Sample(
                            signals.describe(id, inputs).copy(),
                            false,
                            Forest.probability(logOdds[id])))
                .toList());
    CandidateTable table = signals.statistics().table;
    long listed =
        IntStream.range(0, table.size())
            .filter(id -> label(table.fingerprint(id), knowledge) == Label.IN_LEXICON)
            .count();
    int stride = 1 + table.size() / MAX_UNLABELLED;
    List<Case> cases = new ArrayList<>();
    for (int id = 0; id < table.size(); id++) {
      Label label = label(table.fingerprint(id), knowledge);
      if (label != Label.UNLABELLED || (listed > 0 && id % stride == 0)) {
        cases.add(
            new Case(
                label,
                label == Label.UNLABELLED ? stride : 1,
                logOdds[id],
                standard(id, inputs),
                parts(id)));
      }
    }
    train(
        cases,
        Math.min(
            MAX_COVERAGE, (double) listed / Arrays.stream(logOdds).map(Forest::probability).sum()));
  }

  private static Label label(long fingerprint, Knowledge knowledge) {
    if (knowledge.rejected().contains(fingerprint)) {
      return Label.REJECTED;
    }
    if (knowledge.accepted().contains(fingerprint)) {
      return Label.ACCEPTED;
    }
    return knowledge.lexicon().contains(fingerprint) ? Label.IN_LEXICON : Label.UNLABELLED;
  }

  /** What to add to the log odds of a candidate. */
  double correction(int id, Inputs inputs) {
    return correction(standard(id, inputs), parts(id));
  }

  private double correction(float[] standard, int[] parts) {
    double sum = linear.logOdds(standard);
    for (int part : parts) {
      sum += partWeights[part];
    }
    return sum;
  }

  private float[] standard(int id, Inputs inputs) {
    return linear.standard(signals.describe(id, inputs).values, inputs.size());
  }

  /** The coverage is the share of the corpus's terms that the lexicon holds. */
  private void train(List<Case> cases, double coverage) {
    float[] partSquares = new float[PARTS];
    Random random = new Random(1);
    for (int epoch = 0; epoch < EPOCHS; epoch++) {
      Collections.shuffle(cases, random);
      for (Case example : cases) {
        double p =
            Forest.probability(example.logOdds() + correction(example.signals(), example.parts()));
        double error =
            example.weight()
                * switch (example.label()) {
                  case ACCEPTED, IN_LEXICON -> 1 - p;
                  case REJECTED -> -p;
                  case UNLABELLED -> -coverage * p * (1 - p) / (1 - coverage * p);
                };
        linear.step(example.signals(), error, SIGNAL_RATE);
        for (int part : example.parts()) {
          LinearModel.adaGrad(partWeights, partSquares, part, error, PART_RATE);
        }
      }
    }
  }

  /**
   * The candidate's words and shape, and how it is related to the known terms, as hashed features.
   */
  private int[] parts(int id) {
    Statistics statistics = signals.statistics();
    Spelling spelling = statistics.table.spelling(id);
    int last = spelling.wordCount() - 1;
    int sameEnding = endings.get(ending(spelling.text())) - isKnown(id);
    IntArrayList parts =
        IntArrayList.of(
            part(1, last),
            part(2, statistics.profiles.stem(spelling.wordId(last))),
            part(3, spelling.wordId(0)),
            part(4, statistics.profiles.ending(spelling.wordId(last))),
            part(5, statistics.profiles.root(spelling.wordId(0))),
            part(
                6,
                spelling.wordClass(0).ordinal() * 64
                    + spelling.wordClass(last).ordinal() * 2
                    + Math.min(1, last)),
            part(7, statistics.doubt(id).ordinal()),
            part(8, isKnown(statistics.nesting.left().shorter(id))),
            part(9, isKnown(statistics.nesting.right().shorter(id))),
            part(10, Integer.numberOfLeadingZeros(Math.max(0, sameEnding))));
    for (int word = 0; word <= last; word++) {
      parts.add(part(11, statistics.profiles.stem(spelling.wordId(word))));
    }
    return parts.toIntArray();
  }

  private int isKnown(int id) {
    return id >= 0 && terms.contains(signals.statistics().table.fingerprint(id)) ? 1 : 0;
  }

  private static int ending(String term) {
    return WordProfiles.endingOf(Folding.fold(term)).hashCode();
  }

  private static int part(int kind, int value) {
    return (int) TermKey.mix((long) kind << 32, value) & (PARTS - 1);
  }
}
