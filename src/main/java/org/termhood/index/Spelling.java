package org.termhood.index;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import org.termhood.text.Passage;
import org.termhood.text.TermKey;
import org.termhood.text.WordClass;

/** One way in which the corpus writes a candidate, with the words of one of its occurrences. */
public final class Spelling implements Serializable {
  private static final long serialVersionUID = 1L;

  /**
   * The commonest first; then the shorter, which is the singular; then lower case before capitals.
   */
  static final Comparator<Spelling> USAGE =
      Comparator.comparingLong((Spelling s) -> -s.count)
          .thenComparingInt(s -> s.text.length())
          .thenComparing(s -> s.text, Comparator.reverseOrder());

  private final String text;
  private long count;

  /** Decides which occurrence lends its words: a delimited one if there is any, else by lot. */
  private long precedence = Long.MAX_VALUE;

  /** For each word: its id (32 bits), class (8), and offsets in the text (12 each). */
  private long[] words = {};

  Spelling(String text) {
    this.text = text;
  }

  void add(InternedPassage passage, int occurrence) {
    count++;
    IndexedPassage occurrences = passage.occurrences();
    long lot =
        occurrences.lot(occurrence) >>> 2 | (occurrences.isDelimited(occurrence) ? 0 : 1L << 62);
    if (lot <= precedence) {
      Passage source = occurrences.words();
      int from = occurrences.from(occurrence);
      long[] packed = new long[occurrences.to(occurrence) - from];
      for (int i = 0; i < packed.length; i++) {
        packed[i] =
            (long) passage.wordId(from + i) << 32
                | (long) source.wordClass(from + i).ordinal() << 24
                | (long) (source.begin(from + i) - source.begin(from)) << 12
                | (source.end(from + i) - source.begin(from));
      }
      offer(lot, packed);
    }
  }

  void merge(Spelling other) {
    count += other.count;
    offer(other.precedence, other.words);
  }

  private void offer(long lot, long[] packed) {
    if (lot < precedence || (lot == precedence && Arrays.compare(packed, words) < 0)) {
      precedence = lot;
      words = packed;
    }
  }

  public String text() {
    return text;
  }

  /** The number of occurrences that are written this way. */
  public long count() {
    return count;
  }

  public int wordCount() {
    return words.length;
  }

  /** The number of a word in the {@link Vocabulary}. */
  public int wordId(int word) {
    return (int) (words[word] >>> 32);
  }

  public WordClass wordClass(int word) {
    return WordClass.of((int) (words[word] >>> 24) & 0xFF);
  }

  /** One word, as it is written. */
  public String word(int word) {
    return text.substring((int) (words[word] >>> 12) & 0xFFF, (int) words[word] & 0xFFF);
  }

  /** The fingerprint of the words from one up to, and not including, another. */
  long fingerprint(int from, int to) {
    return TermKey.fingerprint(
        text, (int) (words[from] >>> 12) & 0xFFF, (int) words[to - 1] & 0xFFF);
  }
}
