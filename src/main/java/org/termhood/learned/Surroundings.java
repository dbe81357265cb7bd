package org.termhood.learned;

import java.io.Serializable;
import java.util.EnumSet;
import java.util.Set;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.index.InternedPassage;
import org.termhood.shard.Sums;
import org.termhood.text.Folding;
import org.termhood.text.Passage;
import org.termhood.text.WordClass;

/** Counts of what stands around each candidate and each word. Two merge in any order. */
final class Surroundings implements Serializable {
  private static final long serialVersionUID = 1L;

  /**
   * Something that can be true of an occurrence. Those up to {@code NOMINAL} are counted for words
   * too.
   */
  enum Trait {
    /** A delimiter comes before it. */
    OPENED,
    /** A delimiter comes after it. */
    CLOSED,
    /** Its last word is tagged as a noun. */
    NOMINAL,
    DELIMITED,
    /** It is delimited, and an item of a list or in brackets or quotes. */
    SET_OFF,
    /** A bracket follows it, as one follows a term that is glossed. */
    GLOSSED,
    /** It begins with a capital that does not open a sentence. */
    CAPITALIZED,
    /** It is a sentence by itself. */
    ALONE
  }

  private static final int TRAITS = Trait.values().length;
  private static final int WORD_TRAITS = Trait.NOMINAL.ordinal() + 1;
  private static final Set<WordClass> NOUNS =
      EnumSet.of(
          WordClass.NOUN, WordClass.PROPER_NOUN, WordClass.TECHNICAL_NOUN, WordClass.VERBAL_NOUN);

  private final long[] candidates;
  private final long[] words;

  private Surroundings(int candidateCount, int wordCount) {
    candidates = new long[candidateCount * TRAITS];
    words = new long[wordCount * WORD_TRAITS];
  }

  static Surroundings of(CorpusIndex index) {
    int candidateCount = index.candidates().size();
    int wordCount = index.vocabulary().size();
    return index
        .passages()
        .fold(
            () -> new Surroundings(candidateCount, wordCount),
            Surroundings::add,
            (total, more) -> {
              Sums.add(total.candidates, more.candidates);
              Sums.add(total.words, more.words);
            });
  }

  long ofCandidate(int id, Trait trait) {
    return candidates[id * TRAITS + trait.ordinal()];
  }

  long ofWord(int id, Trait trait) {
    return words[id * WORD_TRAITS + trait.ordinal()];
  }

  private void add(InternedPassage passage) {
    IndexedPassage occurrences = passage.occurrences();
    Passage text = occurrences.words();
    int[] asFirst = new int[text.wordCount()];
    int[] asLast = new int[text.wordCount()];
    for (int word = 0; word < asFirst.length; word++) {
      char before =
          text.continues(word) ? Folding.fold(text.text().charAt(text.end(word - 1) - 1)) : '\n';
      char after =
          text.continues(word + 1) ? Folding.fold(text.text().charAt(text.begin(word + 1))) : '\n';
      asFirst[word] =
          bit(Trait.OPENED, occurrences.opens(word))
              | bit(Trait.SET_OFF, setsOff(before))
              | bit(Trait.ALONE, before == '\n')
              | bit(
                  Trait.CAPITALIZED,
                  before != '\n' && Character.isUpperCase(text.text().charAt(text.begin(word))));
      asLast[word] =
          bit(Trait.CLOSED, occurrences.closes(word + 1))
              | bit(Trait.NOMINAL, NOUNS.contains(text.wordClass(word)))
              | bit(Trait.SET_OFF, setsOff(after))
              | bit(Trait.GLOSSED, after == '(')
              | bit(Trait.ALONE, after == '\n');
      count(
          words,
          passage.wordId(word) * WORD_TRAITS,
          (asFirst[word] | asLast[word]) & ((1 << WORD_TRAITS) - 1));
    }
    for (int i = 0; i < occurrences.size(); i++) {
      int first = asFirst[occurrences.from(i)];
      int last = asLast[occurrences.to(i) - 1];
      boolean delimited =
          (first & bit(Trait.OPENED, true)) != 0 && (last & bit(Trait.CLOSED, true)) != 0;
      int traits = (first | last) & ~bit(Trait.SET_OFF, !delimited) & ~bit(Trait.ALONE, true);
      count(
          candidates,
          passage.candidate(i) * TRAITS,
          traits | bit(Trait.DELIMITED, delimited) | (first & last & bit(Trait.ALONE, true)));
    }
  }

  private static boolean setsOff(char neighbour) {
    return switch (neighbour) {
      case '、', '(', ')', '“', '”', '"', '「', '」', '/', '和', '或', '及', '等' -> true;
      default -> false;
    };
  }

  private static int bit(Trait trait, boolean holds) {
    return holds ? 1 << trait.ordinal() : 0;
  }

  private static void count(long[] counts, int row, int traits) {
    for (int rest = traits; rest != 0; rest &= rest - 1) {
      counts[row + Integer.numberOfTrailingZeros(rest)]++;
    }
  }
}
