package org.termhood.align;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.termhood.text.WordClass;

/**
 * Proposes translations for the phrases of one sentence pair. A target phrase scores the
 * probability that no word link crosses the edge of either phrase, which is what tells a
 * translation from its own parts and from its neighbours.
 */
final class PhraseLinker {
  private static final int MAX_WORDS = 8;
  private static final int MAX_PROPOSALS = 3;
  private static final double LEAST_PROBABILITY = 0.05;

  /** No link is so sure that it rules a phrase out alone. */
  private static final double DOUBT = 0.02;

  /** The score of the outcome that the phrase has no translation in one piece. */
  private static final double NONE = 0.05;

  /** The chance that a word without a link belongs inside a phrase all the same. */
  private static final double UNLINKED_INSIDE = 0.3;

  private static final double GLOSSED = 5;
  private static final double NOT_CANDIDATE = 0.3;

  private static final Set<WordClass> NEVER_AT_AN_EDGE =
      EnumSet.of(
          WordClass.DETERMINER,
          WordClass.ADPOSITION,
          WordClass.CONJUNCTION,
          WordClass.SUBORDINATOR,
          WordClass.PRONOUN,
          WordClass.AUXILIARY,
          WordClass.PARTICLE,
          WordClass.LOCALIZER);

  private final Segment target;
  private final WordAlignment words;
  private final Glosses glosses;
  private final int sourceSize;

  /** For each source word, the running sum of its links along the target. */
  private final float[][] running;

  private final float[] targetUnlinked;
  private final boolean[] edge;
  private final boolean[] inner;

  /** By first word and length: whether a target phrase is a candidate. */
  private final boolean[][] candidate;

  /** By first word and length: the chance that no source word links to it; 0 until needed. */
  private final double[][] untouched;

  PhraseLinker(SegmentPair pair, WordAlignment words, Glosses glosses) {
    this.words = words;
    this.glosses = glosses;
    target = pair.target();
    sourceSize = pair.source().size();
    int size = target.size();
    running = new float[sourceSize][size + 1];
    targetUnlinked = new float[size];
    edge = new boolean[size];
    inner = new boolean[size];
    candidate = new boolean[size][MAX_WORDS + 1];
    untouched = new double[size][MAX_WORDS + 1];
    for (int j = 0; j < size; j++) {
      float linked = 0;
      for (int i = 0; i < sourceSize; i++) {
        running[i][j + 1] = running[i][j] + words.source().link(i, j);
        linked += words.target().link(j, i);
      }
      targetUnlinked[j] = Math.max(0, 1 - linked);
      boolean mark = target.isPunctuation(j);
      edge[j] = !mark && !NEVER_AT_AN_EDGE.contains(target.wordClass(j));
      inner[j] = !mark || (target.isTight(j) && "-/·‐–".contains(target.word(j)));
    }
    for (Phrase phrase : target.candidates()) {
      if (phrase.size() <= MAX_WORDS) {
        candidate[phrase.first()][phrase.size()] = true;
      }
    }
  }

  /** The likeliest translations of a source phrase, whose probabilities add up to less than 1. */
  List<Link> propose(Phrase source) {
    int size = target.size();
    double[] odds = new double[size];
    double outside = 1;
    int anchor = -1;
    double strongest = 0;
    for (int j = 0; j < size; j++) {
      double inside = 0;
      double pull = 0;
      for (int i = source.first(); i <= source.last(); i++) {
        inside += words.target().link(j, i);
        pull += words.source().link(i, j);
      }
      double apart = soft(1 - inside);
      outside *= apart;
      odds[j] = soft(inside + UNLINKED_INSIDE * targetUnlinked[j]) / apart;
      if (edge[j] && inside + pull > strongest) {
        strongest = inside + pull;
        anchor = j;
      }
    }
    return anchor < 0 ? List.of() : normalised(around(anchor, source, odds, outside));
  }

  private List<Link> around(int anchor, Phrase source, double[] odds, double outside) {
    List<Link> links = new ArrayList<>();
    double left = outside;
    for (int first = anchor; first > anchor - MAX_WORDS && first >= 0 && inner[first]; first--) {
      left *= odds[first];
      double both = left;
      for (int last = anchor; last < first + MAX_WORDS && last < odds.length; last++) {
        if (last > anchor) {
          if (!inner[last] || !target.continues(last)) {
            break;
          }
          both *= odds[last];
        }
        Phrase phrase = new Phrase(first, last);
        boolean known = candidate[first][phrase.size()];
        if (both > 1e-5 && (known || (edge[first] && edge[last]))) {
          boolean glossed = glosses.confirm(source, phrase);
          double prior = glossed ? GLOSSED : known ? 1 : NOT_CANDIDATE;
          double score = prior * Math.sqrt(both * sourceSide(source, phrase));
          links.add(new Link(source, phrase, (float) score, glossed));
        }
      }
      if (!target.continues(first)) {
        break;
      }
    }
    return links;
  }

  /** The chance that the words of the source phrase, and no others, link into the target phrase. */
  private double sourceSide(Phrase source, Phrase phrase) {
    if (untouched[phrase.first()][phrase.size()] == 0) {
      double none = 1;
      for (int i = 0; i < sourceSize; i++) {
        none *= soft(1 - into(i, phrase));
      }
      untouched[phrase.first()][phrase.size()] = none;
    }
    double chance = untouched[phrase.first()][phrase.size()];
    for (int i = source.first(); i <= source.last(); i++) {
      double inside = into(i, phrase);
      double unlinked = Math.max(0, 1 - running[i][target.size()]);
      chance *= soft(inside + UNLINKED_INSIDE * unlinked) / soft(1 - inside);
    }
    return chance;
  }

  private double into(int sourceWord, Phrase phrase) {
    return running[sourceWord][phrase.last() + 1] - running[sourceWord][phrase.first()];
  }

  private static double soft(double probability) {
    return DOUBT + (1 - DOUBT) * Math.max(0, probability);
  }

  private static List<Link> normalised(List<Link> scored) {
    double total = NONE;
    for (Link link : scored) {
      total += link.probability();
    }
    List<Link> links = new ArrayList<>();
    for (Link link : scored) {
      double probability = link.probability() / total;
      if (probability >= LEAST_PROBABILITY) {
        links.add(link.with(probability));
      }
    }
    links.sort(Comparator.comparingDouble(link -> -link.probability()));
    return links.subList(0, Math.min(MAX_PROPOSALS, links.size()));
  }
}
