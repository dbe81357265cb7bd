package org.termhood.align;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.TermKey;

/**
 * The words of a segment as the translation model sees them: a key for each, and keys for its
 * parts. The parts of a Chinese word are its characters, and those of any other word are the stems
 * of its pieces, so that a word met once can borrow what is known of its relatives.
 */
final class Units {
  private static final int STEM_LENGTH = 5;
  private static final int MAX_PARTS = 6;
  private static final long PART = 0x51ED270B7F4A7C15L;

  private final long[] words;
  private final long[] parts;
  private final int[] firstPart;

  Units(Segment segment) {
    words = new long[segment.size()];
    firstPart = new int[words.length + 1];
    LongArrayList found = new LongArrayList(2 * words.length);
    for (int i = 0; i < words.length; i++) {
      String word = segment.word(i);
      words[i] = TermKey.fingerprint(word, 0, word.length());
      addParts(word, found);
      found.size(Math.min(found.size(), firstPart[i] + MAX_PARTS));
      firstPart[i + 1] = found.size();
    }
    parts = found.toLongArray();
  }

  private static void addParts(String word, LongArrayList found) {
    int before = found.size();
    long stem = PART;
    int length = 0;
    for (int i = 0; i <= word.length(); i++) {
      char c = i < word.length() ? Folding.fold(word.charAt(i)) : ' ';
      if (Characters.isAlphanumeric(c)) {
        stem = length++ < STEM_LENGTH ? TermKey.mix(stem, c) : stem;
        continue;
      }
      if (length > 0) {
        found.add(stem);
      }
      if (Characters.isHan(c)) {
        found.add(TermKey.mix(PART, c));
      }
      stem = PART;
      length = 0;
    }
    if (found.size() == before) {
      found.add(TermKey.mix(PART, Folding.fold(word.charAt(0))));
    }
  }

  int size() {
    return words.length;
  }

  long word(int word) {
    return words[word];
  }

  int partCount() {
    return parts.length;
  }

  long part(int part) {
    return parts[part];
  }

  /** The index of a word's first part; that of the next word ends its parts. */
  int firstPart(int word) {
    return firstPart[word];
  }
}
