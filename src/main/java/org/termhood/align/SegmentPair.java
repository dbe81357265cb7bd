package org.termhood.align;

/**
 * A sentence pair after its two sides were annotated.
 *
 * @param line where it begins in its file
 */
record SegmentPair(int line, Segment source, Segment target) {

  SegmentPair reversed() {
    return new SegmentPair(line, /* source= */ target, /* target= */ source);
  }

  /** The key that all links between the same two terms share. */
  long key(Link link) {
    return TranslationTable.key(source.key(link.source()), target.key(link.target()));
  }
}
