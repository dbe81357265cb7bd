package org.termhood.index;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.termhood.glossary.Example;
import org.termhood.text.Passage;
import org.termhood.text.Span;

/** Finds the best example sentences of some candidates. Two merge in any order. */
public final class Concordance implements Serializable {
  private static final long serialVersionUID = 1L;

  /** An example shows at most this many words on each side of the term. */
  private static final int CONTEXT_WORDS = 40;

  private static final int IDEAL_WORDS = 22;

  private record Line(long fault, Example example) implements Serializable {}

  private static final Comparator<Line> BEST_FIRST =
      Comparator.comparingLong(Line::fault)
          .thenComparing(line -> line.example().document())
          .thenComparing(line -> line.example().sentence());

  private final int perTerm;
  private final Int2ObjectOpenHashMap<List<Line>> lines = new Int2ObjectOpenHashMap<>();

  private Concordance(int perTerm) {
    this.perTerm = perTerm;
  }

  /** Up to {@code perTerm} different sentences for each of the wanted candidates. */
  public static Concordance of(CorpusIndex index, BitSet wanted, int perTerm) {
    return index
        .passages()
        .fold(
            () -> new Concordance(perTerm),
            (total, passage) -> total.add(passage, wanted),
            Concordance::merge);
  }

  /** The examples of a candidate, the best first. */
  public List<Example> examples(int id) {
    return lines.getOrDefault(id, List.of()).stream().map(Line::example).toList();
  }

  private void add(InternedPassage passage, BitSet wanted) {
    IndexedPassage occurrences = passage.occurrences();
    Passage words = occurrences.words();
    int sentence = 0;
    Span shown = null;
    String shownText = "";
    for (int i = 0; i < occurrences.size(); i++) {
      if (!wanted.get(passage.candidate(i))) {
        continue;
      }
      while (words.firstWord(sentence + 1) <= occurrences.from(i)) {
        sentence++;
      }
      int first = words.firstWord(sentence);
      int end = Math.max(words.firstWord(sentence + 1), occurrences.to(i));
      // A term that stands free, in a sentence of middling length, shows its use best.
      long fault =
          (long) (4 - Census.merit(occurrences, i)) << 48
              | (long) Math.min(0xFF, Math.abs(end - first - IDEAL_WORDS) / 8) << 40
              | occurrences.lot(i) >>> 24;
      List<Line> best = lines.get(passage.candidate(i));
      if (best != null && best.size() == perTerm && best.get(perTerm - 1).fault() < fault) {
        continue;
      }
      Span context =
          words.span(
              Math.max(first, occurrences.from(i) - CONTEXT_WORDS),
              Math.min(end, occurrences.to(i) + CONTEXT_WORDS));
      if (!context.equals(shown)) {
        shown = context;
        shownText = context.of(words.text());
      }
      Span term = words.span(occurrences.from(i), occurrences.to(i));
      offer(
          passage.candidate(i),
          new Line(
              fault,
              new Example(
                  occurrences.origin().name(),
                  shownText,
                  term.begin() - context.begin(),
                  term.end() - context.begin())));
    }
  }

  private void merge(Concordance other) {
    other.lines.forEach((id, more) -> more.forEach(line -> offer(id, line)));
  }

  private void offer(int id, Line line) {
    List<Line> best = lines.computeIfAbsent(id, key -> new ArrayList<>(perTerm + 1));
    best.add(line);
    best.sort(BEST_FIRST);
    for (int later = 1; later < best.size(); later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        if (best.get(earlier).example().sentence().equals(best.get(later).example().sentence())) {
          best.remove(later);
          return;
        }
      }
    }
    if (best.size() > perTerm) {
      best.remove(perTerm);
    }
  }
}
