package org.termhood.text;

import java.io.Serializable;
import java.util.List;

/** The characters from {@code begin} up to, and not including, {@code end}. */
public record Span(int begin, int end) implements Comparable<Span>, Serializable {

  public int length() {
    return end - begin;
  }

  /** The part of the text that this span covers. */
  public String of(String text) {
    return text.substring(begin, end);
  }

  /** Adds the stretch to the list without the white space at its ends, unless nothing is left. */
  public static void addTrimmed(String text, int begin, int end, List<Span> spans) {
    while (begin < end && Characters.isSpace(text.charAt(begin))) {
      begin++;
    }
    while (begin < end && Characters.isSpace(text.charAt(end - 1))) {
      end--;
    }
    if (begin < end) {
      spans.add(new Span(begin, end));
    }
  }

  /** The order of UIMA's annotation index: by beginning, and then the longer first. */
  @Override
  public int compareTo(Span other) {
    return begin != other.begin
        ? Integer.compare(begin, other.begin)
        : Integer.compare(other.end, end);
  }
}
