package org.termhood.crf.chain;

import java.util.List;
import org.termhood.text.Span;

/** How spans are written as one label for each position. */
public enum Labels {
  /** Begin, inside, outside. */
  BIO(3, Labels.INSIDE, Labels.BEGIN),
  /** With two more labels, for the end of a span and for a span of a single position. */
  BIOES(5, Labels.END, Labels.SINGLE);

  static final int OUTSIDE = 0;
  static final int BEGIN = 1;
  static final int INSIDE = 2;
  private static final int END = 3;
  private static final int SINGLE = 4;

  final int size;
  final int last;
  final int single;

  Labels(int size, int last, int single) {
    this.size = size;
    this.last = last;
    this.single = single;
  }

  /** Whether one label can follow the other. A sequence has an outside label before and after. */
  boolean allows(int from, int to) {
    boolean open = from == BEGIN || from == INSIDE;
    boolean continues = to == INSIDE || to == END;
    return this == BIO ? open || !continues : open == continues;
  }

  byte[] encode(List<Span> spans, int length) {
    byte[] labels = new byte[length];
    for (Span span : spans) {
      for (int i = span.begin(); i < span.end(); i++) {
        labels[i] = (byte) (i == span.end() - 1 ? last : INSIDE);
      }
      labels[span.begin()] = (byte) (span.length() == 1 ? single : BEGIN);
    }
    return labels;
  }
}
