package org.termhood.align;

/** The words of a segment from {@code first} to {@code last}, both included. */
record Phrase(int first, int last) {

  int size() {
    return last - first + 1;
  }

  boolean contains(int word) {
    return first <= word && word <= last;
  }

  boolean contains(Phrase other) {
    return first <= other.first && other.last <= last;
  }

  boolean overlaps(Phrase other) {
    return first <= other.last && other.first <= last;
  }
}
