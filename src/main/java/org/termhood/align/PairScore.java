package org.termhood.align;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.termhood.glossary.Reason;

/**
 * How sure it is, from 0 to 1, that two phrases are terms and translate each other.
 *
 * @param count the links from the source to this very target
 * @param weight the summed probability of the links to any form of it
 * @param links all links from the source
 * @param glossed the links that a gloss in brackets confirms
 * @param kept what the translators leave as it is
 */
record PairScore(
    double sourceTermhood,
    double targetTermhood,
    int count,
    double weight,
    int links,
    int glossed,
    Kept kept)
    implements Evidence {

  /** The doubt, in links, that the links of a pair must outweigh. */
  private static final double DOUBT = 1;

  /** The less of a term is translated, the less a translator needs it in a glossary. */
  enum Kept {
    NOTHING(1),
    NAME(0.5),
    WHOLE(0.1);

    private final double worth;

    Kept(double worth) {
      this.worth = worth;
    }
  }

  double value() {
    return withGloss() * Math.sqrt(certainty()) * kept.worth;
  }

  private double termhood() {
    return Math.sqrt(sourceTermhood * Math.max(targetTermhood, 0.001));
  }

  /** A translator who glosses a phrase takes it for a term. */
  private double withGloss() {
    return glossed > 0 ? (1 + 2 * termhood()) / 3 : termhood();
  }

  private double certainty() {
    return (weight + 2 * glossed) / (links + 2 * glossed + DOUBT);
  }

  @Override
  public List<Reason> reasons() {
    List<Reason> reasons = new ArrayList<>();
    reasons.add(side("Source", sourceTermhood));
    reasons.add(side("Target", targetTermhood));
    String share = count + " of " + links + " linked occurrences have this translation";
    reasons.add(new Reason("Links", share, certainty() - 0.5));
    if (glossed > 0) {
      reasons.add(
          new Reason(
              "Gloss", "the translator gives the original in brackets", withGloss() - termhood()));
    }
    if (kept != Kept.NOTHING) {
      reasons.add(
          new Reason(
              "Copy",
              kept == Kept.WHOLE ? "left untranslated" : "holds an untranslated name",
              kept.worth - 1));
    }
    return List.copyOf(reasons);
  }

  private static Reason side(String side, double termhood) {
    String detail = String.format(Locale.ROOT, "%.2f, from its own language alone", termhood);
    return new Reason(side + " termhood", detail, termhood - 0.5);
  }
}
