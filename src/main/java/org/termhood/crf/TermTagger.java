package org.termhood.crf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.termhood.crf.chain.ScoredSpan;
import org.termhood.crf.feature.Features;
import org.termhood.crf.feature.Sentence;
import org.termhood.crf.feature.Units;
import org.termhood.text.Characters;
import org.termhood.text.Span;

/**
 * Marks the terms of a sentence. It takes the likeliest spans, not the likeliest labelling, which
 * leaves a term out altogether when its probability is spread over two possible edges.
 */
public final class TermTagger {
  /** Where F1 is highest on held-out text. It is below a half because F1 rewards a good guess. */
  public static final double DEFAULT_THRESHOLD = 0.25;

  private final Model model;
  private final Features features;

  TermTagger(Model model, Features features) {
    this.model = model;
    this.features = features;
  }

  /**
   * The terms, in order, as offsets into the text of the sentence. They do not overlap.
   *
   * @param threshold the least probability of a term, above 0
   * @param wholeWords whether terms must begin and end where words do
   */
  public List<ScoredSpan> tag(Sentence sentence, double threshold, boolean wholeWords) {
    Units units = model.features().units(sentence, model.language());
    List<ScoredSpan> likely =
        new ArrayList<>(model.weights().spans(features.observe(units, model.known()), threshold));
    likely.sort(Comparator.comparingDouble(ScoredSpan::probability).reversed());
    List<ScoredSpan> terms = new ArrayList<>();
    BitSet taken = new BitSet();
    for (ScoredSpan range : likely) {
      Span span = units.characters(range.span());
      boolean allowed =
          wholeWords
              ? units.areWholeWords(range.span())
              : !cutsLetters(sentence.text(), span.begin())
                  && !cutsLetters(sentence.text(), span.end());
      if (allowed && taken.get(span.begin(), span.end()).isEmpty()) {
        taken.set(span.begin(), span.end());
        terms.add(new ScoredSpan(span, Math.min(1, range.probability())));
      }
    }
    terms.sort(Comparator.comparing(ScoredSpan::span));
    return terms;
  }

  /** A term may begin right after a number, as in 直径5mm, but never inside a Latin word. */
  private static boolean cutsLetters(String text, int offset) {
    return Characters.splitsWord(text, offset)
        && Character.isLetter(text.charAt(offset - 1))
        && Character.isLetter(text.charAt(offset));
  }
}
