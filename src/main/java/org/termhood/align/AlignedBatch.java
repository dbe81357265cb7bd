package org.termhood.align;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.termhood.index.IndexedPassage;
import org.termhood.shard.Sized;
import org.termhood.text.Span;

/** What the aligners keep of one aligned CAS: its two views, and which segments go together. */
public final class AlignedBatch implements Serializable, Sized {
  private static final long serialVersionUID = 1L;
  private static final int STRIDE = 5;

  /**
   * A stretch of the source text and the stretch of the target text that translates it.
   *
   * @param line where the pair begins in its file
   */
  public record Pairing(int line, Span source, Span target) {}

  private final IndexedPassage source;
  private final IndexedPassage target;
  private final int[] pairings;

  public AlignedBatch(IndexedPassage source, IndexedPassage target, List<Pairing> pairings) {
    this.source = source;
    this.target = target;
    this.pairings = new int[STRIDE * pairings.size()];
    int at = 0;
    for (Pairing pairing : pairings) {
      this.pairings[at++] = pairing.line();
      this.pairings[at++] = pairing.source().begin();
      this.pairings[at++] = pairing.source().end();
      this.pairings[at++] = pairing.target().begin();
      this.pairings[at++] = pairing.target().end();
    }
  }

  public IndexedPassage source() {
    return source;
  }

  public IndexedPassage target() {
    return target;
  }

  /** The number of sentence pairs. */
  public int size() {
    return pairings.length / STRIDE;
  }

  List<SegmentPair> pairs() {
    List<SegmentPair> pairs = new ArrayList<>(size());
    for (int at = 0; at < pairings.length; at += STRIDE) {
      pairs.add(
          new SegmentPair(
              pairings[at],
              new Segment(source, new Span(pairings[at + 1], pairings[at + 2])),
              new Segment(target, new Span(pairings[at + 3], pairings[at + 4]))));
    }
    return pairs;
  }

  @Override
  public long bytes() {
    return source.bytes() + target.bytes() + 4L * pairings.length;
  }
}
