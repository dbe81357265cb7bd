package org.termhood.align;

import java.util.ArrayList;
import java.util.List;
import org.termhood.language.Language;
import org.termhood.text.Folding;

/**
 * The places where a translator repeats the original in brackets, as in 束搜索（beam search）. Left
 * alone, the copy would take the links that belong to the words before it.
 */
final class Glosses {
  private static final int MAX_WORDS = 8;
  private static final float MASKED = 1e-3f;
  private static final float BOOST = 20;

  /**
   * One gloss.
   *
   * @param copy the words in the brackets
   * @param original the same words on the other side
   */
  private record Gloss(boolean inSource, Phrase copy, Phrase original) {
    int glossedWord() {
      return copy.first() - 2;
    }
  }

  private final List<Gloss> glosses = new ArrayList<>();

  private Glosses() {}

  static Glosses of(SegmentPair pair) {
    Glosses found = new Glosses();
    found.find(pair.source(), pair.target(), true);
    found.find(pair.target(), pair.source(), false);
    return found;
  }

  private void find(Segment own, Segment other, boolean inSource) {
    for (int open = 1; open < own.size() - 2; open++) {
      if (!isMark(own, open, "(") || Language.detect(own.word(open - 1)) != own.language()) {
        continue;
      }
      int close = open + 1;
      while (close < Math.min(own.size(), open + MAX_WORDS + 1) && !isMark(own, close, "),;")) {
        close++;
      }
      Phrase copy = new Phrase(open + 1, close - 1);
      if (copy.size() > 0
          && isMark(own, close, "),;")
          && Language.detect(own.text(copy)) == other.language()) {
        addOriginals(own.key(copy), copy, other, inSource);
      }
    }
  }

  /** Brackets that both sides have, as round an abbreviation, are translated and not a gloss. */
  private void addOriginals(long key, Phrase copy, Segment other, boolean inSource) {
    for (int first = 0; first + copy.size() <= other.size(); first++) {
      Phrase original = new Phrase(first, first + copy.size() - 1);
      if (other.key(original) == key && !isMark(other, first - 1, "(")) {
        glosses.add(new Gloss(inSource, copy, original));
      }
    }
  }

  private static boolean isMark(Segment segment, int word, String marks) {
    return word >= 0
        && word < segment.size()
        && segment.isPunctuation(word)
        && marks.indexOf(Folding.fold(segment.word(word).charAt(0))) >= 0;
  }

  /** Hands the pull of each copy over to the words that it explains, the nearest most. */
  void apply(Affinities affinities) {
    for (Gloss gloss : glosses) {
      for (int other = gloss.original().first(); other <= gloss.original().last(); other++) {
        int reach = gloss.copy().size() + 2;
        for (int own = gloss.copy().last(); own > gloss.glossedWord() - reach && own >= 0; own--) {
          float[] row = affinities.row(gloss.inSource() ? own : other);
          int column = gloss.inSource() ? other : own;
          float boost = 1 + BOOST * (reach - gloss.glossedWord() + own) / reach;
          row[column] = own > gloss.glossedWord() ? MASKED : row[column] * boost;
        }
      }
    }
  }

  /** Whether a gloss follows one of the two phrases and spells out the other. */
  boolean confirm(Phrase source, Phrase target) {
    for (Gloss gloss : glosses) {
      if (gloss.glossedWord() == (gloss.inSource() ? source : target).last()
          && gloss.original().equals(gloss.inSource() ? target : source)) {
        return true;
      }
    }
    return false;
  }
}
