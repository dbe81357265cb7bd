package org.termhood.crf.feature;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import org.termhood.crf.chain.Observations;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.Span;
import org.termhood.text.Word;

/** The stretches of a sentence that get one label each. None crosses the edge of a word. */
public final class Units {

  /** How finely words are cut. */
  enum Grain {
    WORDS,
    /** Runs of letters and digits, and each other character: a hyphen parts a word. */
    RUNS,
    CHARACTERS
  }

  private final Sentence sentence;
  private final String folded;
  private final List<Span> spans = new ArrayList<>();
  private final IntArrayList words = new IntArrayList();
  private final long[] stems;

  Units(Sentence sentence, Grain grain) {
    this.sentence = sentence;
    String text = sentence.text();
    folded = Folding.fold(text);
    for (int w = 0; w < sentence.words().size(); w++) {
      Word word = sentence.words().get(w);
      int begin = word.begin();
      for (int end = begin + 1; end <= word.end(); end++) {
        if (end == word.end() || cuts(grain, text, end)) {
          if (grain == Grain.WORDS || !Characters.isSpace(text.charAt(begin))) {
            spans.add(new Span(begin, end));
            words.add(w);
          }
          begin = end;
        }
      }
    }
    stems = column(unit -> stem(folded(unit)));
  }

  private static boolean cuts(Grain grain, String text, int offset) {
    return switch (grain) {
      case WORDS -> false;
      case RUNS -> !Characters.splitsWord(text, offset);
      case CHARACTERS -> !Character.isLowSurrogate(text.charAt(offset));
    };
  }

  /** The characters that a range of units covers. */
  public Span characters(Span range) {
    return new Span(spans.get(range.begin()).begin(), spans.get(range.end() - 1).end());
  }

  /** The range of these units that each term touches. */
  public List<Span> ranges(List<Span> terms) {
    return ranges(spans, terms);
  }

  /** The range of spans that each term touches. Of terms that share a span, the first has it. */
  public static List<Span> ranges(List<Span> spans, List<Span> terms) {
    List<Span> ranges = new ArrayList<>();
    int at = 0;
    for (Span term : terms) {
      while (at < spans.size() && spans.get(at).end() <= term.begin()) {
        at++;
      }
      int first = at;
      while (at < spans.size() && spans.get(at).begin() < term.end()) {
        at++;
      }
      if (at > first) {
        ranges.add(new Span(first, at));
      }
    }
    return ranges;
  }

  /** Whether a range of units begins and ends where words do. */
  public boolean areWholeWords(Span range) {
    return isWordEdge(range.begin()) && isWordEdge(range.end());
  }

  private boolean isWordEdge(int before) {
    return before == 0 || before == size() || word(before - 1) != word(before);
  }

  Sentence sentence() {
    return sentence;
  }

  int size() {
    return spans.size();
  }

  String written(int unit) {
    return spans.get(unit).of(sentence.text());
  }

  String folded(int unit) {
    return spans.get(unit).of(folded);
  }

  /** The number of the word that the unit is part of. */
  int word(int unit) {
    return words.getInt(unit);
  }

  /** 1 for a unit inside its word, 2 for the last, 3 for the first, 4 for a whole word. */
  int place(int unit) {
    return 1 + (isWordEdge(unit) ? 2 : 0) + (isWordEdge(unit + 1) ? 1 : 0);
  }

  /** A value for each unit. */
  long[] column(IntToLongFunction value) {
    long[] column = new long[size()];
    for (int unit = 0; unit < column.length; unit++) {
      column[unit] = value.applyAsLong(unit);
    }
    return column;
  }

  /** A value for each word. */
  long[] eachWord(ToLongFunction<Word> value) {
    return sentence.words().stream().mapToLong(value).toArray();
  }

  /** For each unit, its place in its word with the values of the words at these distances. */
  long[] ofWords(long[] values, int... distances) {
    return column(
        unit -> {
          long key = place(unit);
          for (int distance : distances) {
            int at = word(unit) + distance;
            key = Observations.key(key, at < 0 || at >= values.length ? -1 : values[at]);
          }
          return key;
        });
  }

  /** A key for each unit that ignores case, width and an English plural. */
  long[] stems() {
    return stems;
  }

  private static long stem(String folded) {
    boolean plural = folded.length() > 3 && folded.endsWith("s") && !folded.endsWith("ss");
    return Observations.key(plural ? folded.substring(0, folded.length() - 1) : folded);
  }
}
