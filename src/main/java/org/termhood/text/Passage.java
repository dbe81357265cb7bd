package org.termhood.text;

import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A text with its sentences and tagged words. Words are numbered through the whole passage, and
 * kept in primitive arrays because a corpus has tens of millions of them.
 */
public final class Passage implements Serializable {
  private static final long serialVersionUID = 1L;

  private final String text;
  private final int[] begins;
  private final int[] ends;
  private final byte[] classes;

  /** The first word of each sentence, and then the number of words. */
  private final int[] firstWords;

  private final BitSet joined = new BitSet();

  private Passage(Builder builder) {
    text = builder.text;
    begins = builder.begins.toIntArray();
    ends = builder.ends.toIntArray();
    classes = builder.classes.toByteArray();
    firstWords = Arrays.copyOf(builder.firstWords.toIntArray(), builder.firstWords.size() + 1);
    firstWords[firstWords.length - 1] = begins.length;
    for (int sentence = 0; sentence < sentenceCount(); sentence++) {
      for (int word = firstWord(sentence) + 1; word < firstWord(sentence + 1); word++) {
        if (!separates(ends[word - 1], begins[word])) {
          joined.set(word);
        }
      }
    }
  }

  private boolean separates(int from, int to) {
    for (int at = from; at < to; at++) {
      if (Characters.isBreak(text.charAt(at)) || !Characters.isSpace(text.charAt(at))) {
        return true;
      }
    }
    return from < to
        && Characters.isHan(text.charAt(from - 1))
        && Characters.isHan(text.charAt(to));
  }

  public String text() {
    return text;
  }

  public int wordCount() {
    return begins.length;
  }

  public int begin(int word) {
    return begins[word];
  }

  public int end(int word) {
    return ends[word];
  }

  public WordClass wordClass(int word) {
    return WordClass.of(classes[word]);
  }

  /** The word as it is written. */
  public String word(int word) {
    return text.substring(begins[word], ends[word]);
  }

  /** Whether the word is a mark or a symbol, with no letter or digit. */
  public boolean isPunctuation(int word) {
    for (int at = begins[word]; at < ends[word]; at++) {
      if (Characters.isHan(text.charAt(at)) || Character.isLetterOrDigit(text.codePointAt(at))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether the word can be in one phrase with the word before it. A sentence end, a line end, a
   * tab or a space between two Chinese characters keeps them apart.
   */
  public boolean continues(int word) {
    return joined.get(word);
  }

  /** The stretch of text from one word up to, and not including, another. */
  public Span span(int from, int to) {
    return new Span(begins[from], ends[to - 1]);
  }

  /** The first word that ends after this offset, or the number of words if none does. */
  public int wordAt(int offset) {
    int found = Arrays.binarySearch(ends, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The numbers of the words that lie wholly in one of the spans, which are in order. */
  public BitSet wordsIn(List<Span> spans) {
    BitSet inside = new BitSet(wordCount());
    int first = 0;
    for (Span span : spans) {
      while (first < wordCount() && begins[first] < span.begin()) {
        first++;
      }
      for (int word = first; word < wordCount() && ends[word] <= span.end(); word++) {
        inside.set(word);
      }
    }
    return inside;
  }

  public int sentenceCount() {
    return firstWords.length - 1;
  }

  /** The first word of a sentence; for {@link #sentenceCount()}, the number of words. */
  public int firstWord(int sentence) {
    return firstWords[sentence];
  }

  /** The sentence that holds a word. */
  public int sentenceOf(int word) {
    int found = Arrays.binarySearch(firstWords, word);
    return found >= 0 ? found : -found - 2;
  }

  public Span sentence(int sentence) {
    return span(firstWords[sentence], firstWords[sentence + 1]);
  }

  /** The words of one sentence, with offsets into the passage. */
  public List<Word> words(int sentence) {
    List<Word> words = new ArrayList<>();
    for (int word = firstWords[sentence]; word < firstWords[sentence + 1]; word++) {
      words.add(new Word(word(word), begins[word], ends[word], wordClass(word)));
    }
    return words;
  }

  /** This passage with its words cut at the given offsets. The pieces keep the word's class. */
  public Passage splitAt(BitSet offsets) {
    Builder split = new Builder(text);
    for (int sentence = 0; sentence < sentenceCount(); sentence++) {
      split.sentence();
      for (int word = firstWord(sentence); word < firstWord(sentence + 1); word++) {
        int begin = begins[word];
        for (int at = begin + 1; at <= ends[word]; at++) {
          if (at == ends[word] || offsets.get(at)) {
            split.word(begin, at, wordClass(word));
            begin = at;
          }
        }
      }
    }
    return split.build();
  }

  /** About how much heap the passage takes. */
  public long bytes() {
    return 200 + 2L * text.length() + 9L * begins.length + 4L * firstWords.length;
  }

  /** Collects sentences and their words from left to right. */
  public static final class Builder {
    private final String text;
    private final IntArrayList begins;
    private final IntArrayList ends;
    private final ByteArrayList classes;
    private final IntArrayList firstWords = new IntArrayList();
    private boolean opening = true;

    public Builder(String text) {
      this.text = text;
      int expected = text.length() * 2 / 3;
      begins = new IntArrayList(expected);
      ends = new IntArrayList(expected);
      classes = new ByteArrayList(expected);
    }

    /** Makes the next word the first of a sentence. */
    public void sentence() {
      opening = true;
    }

    /** Adds a word, unless it is empty or overlaps the one before. */
    public void word(int begin, int end, WordClass wordClass) {
      if (begin >= end || (!ends.isEmpty() && begin < ends.topInt())) {
        return;
      }
      if (opening) {
        firstWords.add(begins.size());
        opening = false;
      }
      begins.add(begin);
      ends.add(end);
      classes.add((byte) wordClass.ordinal());
    }

    public Passage build() {
      return new Passage(this);
    }
  }
}
