package org.termhood.extraction;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.termhood.candidate.CandidateMethod;
import org.termhood.glossary.Example;
import org.termhood.glossary.Reason;
import org.termhood.glossary.Term;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.text.Folding;
import org.termhood.text.Lexicon;
import org.termhood.text.Names;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.text.TermKey;

/** Says why a term ranks where it does, or where it was dropped. */
public final class Explanation {
  private Explanation() {}

  /**
   * The explanation, line by line.
   *
   * @param cut the number of rows in the list
   */
  public static List<String> of(String term, Ranking ranking, int cut) {
    long fingerprint = TermKey.fingerprint(term);
    if (ranking.settings().knowledge().rejected().contains(fingerprint)) {
      return List.of(term + ": dropped by a review decision, which rejected it.");
    }
    for (int i = 0; i < ranking.size(); i++) {
      if (ranking.rows().get(i).fingerprint() == fingerprint) {
        return ranked(
            ranking.terms(List.of(ranking.rows().get(i)), true).get(0), i + 1, ranking.size(), cut);
      }
    }
    for (ScoredCorpus corpus : ranking.corpora()) {
      Map<String, Long> causes = causes(term, corpus.index(), ranking.settings().candidates());
      if (!causes.isEmpty()) {
        List<String> lines =
            new ArrayList<>(List.of(term + ": in the text, but dropped before ranking."));
        causes.entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
            .limit(5)
            .forEach(cause -> lines.add("  " + cause.getValue() + " x " + cause.getKey()));
        return lines;
      }
    }
    return List.of(term + ": not in the text, in any letter case, width or number.");
  }

  private static List<String> ranked(Term term, int rank, int size, int cut) {
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "%s: rank %,d of %,d, %s the cut at %,d.",
            term.text(),
            rank,
            size,
            rank <= cut ? "above" : "below",
            cut));
    lines.add(
        String.format(
            Locale.ROOT,
            "Score %.4g, frequency %,d, documents %,d.",
            term.score(),
            term.frequency(),
            term.documents()));
    if (!term.variants().isEmpty()) {
      lines.add("Also written: " + String.join(", ", term.variants()));
    }
    if (!term.synonyms().isEmpty()) {
      lines.add("Abbreviation or long form: " + String.join(", ", term.synonyms()));
    }
    lines.add("Why:");
    for (Reason reason : term.reasons()) {
      String effect =
          reason.effect() == 0 ? "" : String.format(Locale.ROOT, "%+.2f", reason.effect());
      lines.add(
          String.format(Locale.ROOT, "  %5s  %s: %s", effect, reason.signal(), reason.detail()));
    }
    lines.add("In context:");
    for (Example example : term.examples()) {
      lines.add(
          "  "
              + example.document()
              + ": "
              + new StringBuilder(example.sentence())
                  .insert(example.end(), ']')
                  .insert(example.begin(), '['));
    }
    return lines;
  }

  private static Map<String, Long> causes(String term, CorpusIndex index, CandidateMethod method) {
    Lexicon wanted = new Lexicon(List.of(term));
    Language language = index.language();
    boolean bounded = index.bounded();
    return index
        .passages()
        .fold(
            TreeMap<String, Long>::new,
            (total, passage) -> {
              for (Span span : wanted.find(passage.occurrences().words().text())) {
                total.merge(
                    cause(passage.occurrences(), span, language, method, bounded), 1L, Long::sum);
              }
            },
            (total, more) -> more.forEach((cause, count) -> total.merge(cause, count, Long::sum)));
  }

  private static String cause(
      IndexedPassage passage,
      Span span,
      Language language,
      CandidateMethod method,
      boolean bounded) {
    Passage words = passage.words();
    int from = Math.min(words.wordAt(span.begin()), words.wordCount() - 1);
    int to = Math.min(words.wordAt(span.end() - 1) + 1, words.wordCount());
    if (from < 0 || !words.span(from, to).equals(span)) {
      return "Segmentation: an edge falls inside a word of "
          + IntStream.range(Math.max(0, from), to)
              .mapToObj(words::word)
              .collect(Collectors.joining(" | "));
    }
    boolean byDelimiters =
        method == CandidateMethod.DELIMITER || method == CandidateMethod.DELIMITER_CHARS;
    for (int word = from; word < to; word++) {
      boolean stops =
          byDelimiters
              ? passage.isDelimiter(word)
              : words.isPunctuation(word)
                  || (method == CandidateMethod.NESTED
                      && language.stopWords().contains(Folding.fold(words.word(word))));
      if (stops && method != CandidateMethod.CRF) {
        return "Candidates: \"" + words.word(word) + "\" in it is a delimiter";
      }
    }
    String rare = bounded ? ", or it is too rare for the limit on candidates" : "";
    if (byDelimiters) {
      return passage.opens(from) && passage.closes(to)
          ? "Candidates: it has no letter" + rare
          : "Candidates: \""
              + words.word(passage.opens(from) ? to : from - 1)
              + "\" beside it is not a delimiter, so it is part of a longer candidate";
    }
    return switch (method) {
          case STATISTICAL ->
              "Candidates: it is too long, its parts do not cohere, or its neighbours do not vary";
          case CRF -> "Candidates: the tagger did not mark it";
          default ->
              "Candidates: "
                  + IntStream.range(from, to)
                      .mapToObj(word -> Names.of(words.wordClass(word)))
                      .collect(Collectors.joining(" + "))
                  + " is too long or cannot be a term";
        }
        + rare;
  }
}
