package org.termhood.align;

import java.util.ArrayList;
import java.util.List;
import org.termhood.glossary.Example;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.text.TermKey;
import org.termhood.text.WordClass;

/** One side of a sentence pair: a window on a passage, whose words it numbers from 0. */
final class Segment {
  private final IndexedPassage indexed;
  private final Passage passage;
  private final Span extent;
  private final int first;
  private final int size;

  Segment(IndexedPassage indexed, Span extent) {
    this.indexed = indexed;
    this.extent = extent;
    passage = indexed.words();
    first = passage.wordAt(extent.begin());
    size = passage.wordAt(extent.end()) - first;
  }

  Language language() {
    return indexed.language();
  }

  String text() {
    return extent.of(passage.text());
  }

  int size() {
    return size;
  }

  String word(int word) {
    return passage.word(first + word);
  }

  WordClass wordClass(int word) {
    return passage.wordClass(first + word);
  }

  boolean isPunctuation(int word) {
    return passage.isPunctuation(first + word);
  }

  /** Whether the word can be in one phrase with the word before it. */
  boolean continues(int word) {
    return passage.continues(first + word);
  }

  /** Whether there is no space between the word and either of its neighbours. */
  boolean isTight(int word) {
    return word > 0
        && word + 1 < size
        && passage.end(first + word - 1) == passage.begin(first + word)
        && passage.end(first + word) == passage.begin(first + word + 1);
  }

  /** Where a phrase lies in the text of the whole passage. */
  Span span(Phrase phrase) {
    return passage.span(first + phrase.first(), first + phrase.last() + 1);
  }

  String text(Phrase phrase) {
    return span(phrase).of(passage.text());
  }

  /** The {@link TermKey} fingerprint of a phrase. */
  long key(Phrase phrase) {
    Span span = span(phrase);
    return TermKey.fingerprint(passage.text(), span.begin(), span.end());
  }

  /** The words that are not punctuation. */
  List<String> words(Phrase phrase) {
    List<String> words = new ArrayList<>(phrase.size());
    for (int i = phrase.first(); i <= phrase.last(); i++) {
      if (!isPunctuation(i)) {
        words.add(word(i));
      }
    }
    return words;
  }

  List<String> words() {
    return words(new Phrase(0, size - 1));
  }

  List<Phrase> candidates() {
    int low = 0;
    int high = indexed.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (indexed.from(middle) < first) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    List<Phrase> candidates = new ArrayList<>();
    for (int i = low; i < indexed.size() && indexed.from(i) < first + size; i++) {
      if (indexed.to(i) <= first + size) {
        candidates.add(new Phrase(indexed.from(i) - first, indexed.to(i) - first - 1));
      }
    }
    return candidates;
  }

  /**
   * The segment as an example of one of its phrases.
   *
   * @param text the result of {@link #text()}, which all examples from this segment share
   */
  Example example(String text, Phrase phrase) {
    Span span = span(phrase);
    return new Example(
        indexed.origin().name(), text, span.begin() - extent.begin(), span.end() - extent.begin());
  }
}
