package org.termhood.index;

import it.unimi.dsi.fastutil.bytes.ByteArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.termhood.language.Language;
import org.termhood.shard.Sized;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.text.TermKey;

/**
 * What is kept of one CAS: its words, which of them delimit, and where its candidates are. Words
 * are cut wherever a candidate begins or ends inside one, so that every candidate is a run of
 * words.
 */
public final class IndexedPassage implements Serializable, Sized {
  private static final long serialVersionUID = 1L;

  /**
   * Where a passage comes from.
   *
   * @param document the same for all passages of one document, and for no other
   * @param name what users call the document
   * @param part different for each passage of the document
   */
  public record Origin(String document, String name, String part) implements Serializable {}

  private final Origin origin;
  private final Language language;
  private final Passage passage;
  private final BitSet delimiters;
  private final int[] firstWords;
  private final byte[] lengths;

  private IndexedPassage(
      Origin origin,
      Language language,
      Passage passage,
      BitSet delimiters,
      int[] firstWords,
      byte[] lengths) {
    this.origin = origin;
    this.language = language;
    this.passage = passage;
    this.delimiters = delimiters;
    this.firstWords = firstWords;
    this.lengths = lengths;
  }

  /** Indexes a passage. Both lists are in the order of {@link Span}. */
  public static IndexedPassage of(
      Origin origin,
      Language language,
      Passage words,
      List<Span> delimiters,
      List<Span> candidates) {
    Passage passage = aligned(words, candidates);
    IntArrayList firstWords = new IntArrayList(candidates.size());
    ByteArrayList lengths = new ByteArrayList(candidates.size());
    int from = 0;
    for (Span candidate : candidates) {
      while (from < passage.wordCount() && passage.begin(from) < candidate.begin()) {
        from++;
      }
      int to = from;
      while (to < passage.wordCount() && passage.end(to) <= candidate.end()) {
        to++;
      }
      if (to > from && to - from <= 0xFF && candidate.length() <= 0xFFF) {
        firstWords.add(from);
        lengths.add((byte) (to - from));
      }
    }
    return new IndexedPassage(
        origin,
        language,
        passage,
        passage.wordsIn(delimiters),
        firstWords.toIntArray(),
        lengths.toByteArray());
  }

  private static Passage aligned(Passage passage, List<Span> candidates) {
    BitSet edges = new BitSet(passage.text().length() + 1);
    for (Span candidate : candidates) {
      edges.set(candidate.begin());
      edges.set(candidate.end());
    }
    for (int word = 0; word < passage.wordCount(); word++) {
      edges.clear(passage.begin(word));
      edges.clear(passage.end(word));
    }
    return edges.isEmpty() ? passage : passage.splitAt(edges);
  }

  /** The same passage with only the given occurrences. */
  IndexedPassage keeping(IntArrayList occurrences) {
    if (occurrences.size() == size()) {
      return this;
    }
    int[] keptFirst = new int[occurrences.size()];
    byte[] keptLengths = new byte[keptFirst.length];
    for (int i = 0; i < keptFirst.length; i++) {
      keptFirst[i] = firstWords[occurrences.getInt(i)];
      keptLengths[i] = lengths[occurrences.getInt(i)];
    }
    return new IndexedPassage(origin, language, passage, delimiters, keptFirst, keptLengths);
  }

  /**
   * The sentences from one up to, and not including, another, as a passage of the same document.
   */
  public IndexedPassage excerpt(int fromSentence, int toSentence) {
    int first = passage.firstWord(fromSentence);
    int end = passage.firstWord(toSentence);
    int offset = passage.begin(first);
    Passage.Builder words = new Passage.Builder(passage.span(first, end).of(passage.text()));
    for (int sentence = fromSentence; sentence < toSentence; sentence++) {
      words.sentence();
      passage
          .words(sentence)
          .forEach(
              word -> words.word(word.begin() - offset, word.end() - offset, word.wordClass()));
    }
    IndexedPassage kept =
        keeping(
            IntArrayList.toList(
                IntStream.range(0, size()).filter(i -> from(i) >= first && to(i) <= end)));
    return new IndexedPassage(
        new Origin(origin.document(), origin.name(), origin.part() + "#" + fromSentence),
        language,
        words.build(),
        delimiters.get(first, end),
        Arrays.stream(kept.firstWords).map(word -> word - first).toArray(),
        kept.lengths);
  }

  public Origin origin() {
    return origin;
  }

  public Language language() {
    return language;
  }

  public Passage words() {
    return passage;
  }

  /** The number of candidate occurrences. They are numbered from left to right, longer first. */
  public int size() {
    return firstWords.length;
  }

  /** The first word of an occurrence. */
  public int from(int occurrence) {
    return firstWords[occurrence];
  }

  /** The word after the last of an occurrence. */
  public int to(int occurrence) {
    return firstWords[occurrence] + (lengths[occurrence] & 0xFF);
  }

  /** The {@link TermKey} fingerprint of an occurrence. */
  public long fingerprint(int occurrence) {
    return TermKey.fingerprint(
        passage.text(), passage.begin(from(occurrence)), passage.end(to(occurrence) - 1));
  }

  /**
   * The fingerprints of all occurrences. Looking them up in a loop of its own lets the processor
   * wait for many cache misses at once.
   */
  long[] fingerprints() {
    long[] fingerprints = new long[size()];
    for (int i = 0; i < fingerprints.length; i++) {
      fingerprints[i] = fingerprint(i);
    }
    return fingerprints;
  }

  public boolean isDelimiter(int word) {
    return delimiters.get(word);
  }

  /** Whether a delimiter, or the start of the phrase, comes just before this word. */
  public boolean opens(int word) {
    return !passage.continues(word) || delimiters.get(word - 1);
  }

  /** Whether this word is a delimiter, or lies past the end of the phrase. */
  public boolean closes(int word) {
    return !passage.continues(word) || delimiters.get(word);
  }

  /** Whether an occurrence has a delimiter on each side. */
  public boolean isDelimited(int occurrence) {
    return opens(from(occurrence)) && closes(to(occurrence));
  }

  /** A number for an occurrence that is the same in every run, to choose among equals. */
  long lot(int occurrence) {
    return TermKey.mix(
        ((long) origin.name().hashCode() << 32) ^ origin.part().hashCode(),
        passage.begin(from(occurrence)));
  }

  @Override
  public long bytes() {
    return 300 + passage.bytes() + 5L * size();
  }
}
