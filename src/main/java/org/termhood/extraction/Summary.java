package org.termhood.extraction;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.termhood.index.CorpusIndex;

/** What to tell the user about a ranking: its size, and whatever would otherwise surprise them. */
public final class Summary {
  private Summary() {}

  /** The lines to show when this many terms were written. */
  public static List<String> of(Ranking ranking, int written) {
    List<String> lines = new ArrayList<>();
    RankerName ranker = ranking.settings().ranker();
    for (ScoredCorpus corpus : ranking.corpora()) {
      CorpusIndex index = corpus.index();
      if (index.bounded()) {
        lines.add(
            String.format(
                Locale.ROOT,
                "Ranked the %,d commonest candidates; --max-candidates raises that limit.",
                index.candidates().size()));
      }
      if (ranker.usesIdf() && index.documents() == 1 && index.candidates().size() > 0) {
        lines.add(
            "With one document the "
                + ranker
                + " formula gives every candidate 0, so they are in order of frequency; the default ranker has no such limit.");
      }
    }
    lines.add(
        ranking.size() > 0
            ? String.format(Locale.ROOT, "%,d terms of %,d candidates.", written, ranking.size())
            : "No terms: " + whyEmpty(ranking) + ".");
    return lines;
  }

  private static String whyEmpty(Ranking ranking) {
    if (ranking.corpora().stream().allMatch(corpus -> corpus.index().vocabulary().total() == 0)) {
      return "the input has no text";
    }
    if (ranking.corpora().stream().anyMatch(corpus -> corpus.index().candidates().size() > 0)) {
      return "the decisions reject every candidate";
    }
    return switch (ranking.settings().candidates()) {
      case STATISTICAL ->
          "statistical candidates need strings that recur beside different words, and the text has none";
      case CRF -> "the tagger marked nothing; is its model for the language of the text?";
      default -> "the text has only delimiters, numbers and punctuation";
    };
  }
}
