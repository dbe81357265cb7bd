package org.termhood.align;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.termhood.shard.Sized;

/** A batch with links between the phrases of each sentence pair, packed into whole numbers. */
final class LinkedBatch implements Serializable, Sized {
  private static final long serialVersionUID = 1L;

  private final AlignedBatch batch;

  /** For each pair the number of its links, and then three numbers for each link. */
  private final int[] packed;

  private LinkedBatch(AlignedBatch batch, IntArrayList packed) {
    this.batch = batch;
    this.packed = packed.toIntArray();
  }

  static LinkedBatch of(AlignedBatch batch, Function<SegmentPair, List<Link>> linker) {
    IntArrayList packed = new IntArrayList();
    batch.pairs().forEach(pair -> pack(linker.apply(pair), packed));
    return new LinkedBatch(batch, packed);
  }

  LinkedBatch relink(BiFunction<SegmentPair, List<Link>, List<Link>> linker) {
    IntArrayList repacked = new IntArrayList();
    forEach((pair, links) -> pack(linker.apply(pair, links), repacked));
    return new LinkedBatch(batch, repacked);
  }

  AlignedBatch batch() {
    return batch;
  }

  void forEach(BiConsumer<SegmentPair, List<Link>> action) {
    int at = 0;
    for (SegmentPair pair : batch.pairs()) {
      int count = packed[at++];
      List<Link> links = new ArrayList<>(count);
      for (int i = 0; i < count; i++, at += 3) {
        float signed = Float.intBitsToFloat(packed[at + 2]);
        links.add(
            new Link(phrase(packed[at]), phrase(packed[at + 1]), Math.abs(signed), signed < 0));
      }
      action.accept(pair, links);
    }
  }

  private static void pack(List<Link> links, IntArrayList packed) {
    packed.add(links.size());
    for (Link link : links) {
      packed.add(link.source().first() << 8 | link.source().size());
      packed.add(link.target().first() << 8 | link.target().size());
      packed.add(Float.floatToIntBits(link.glossed() ? -link.probability() : link.probability()));
    }
  }

  private static Phrase phrase(int packed) {
    return new Phrase(packed >>> 8, (packed >>> 8) + (packed & 0xFF) - 1);
  }

  @Override
  public long bytes() {
    return batch.bytes() + 4L * packed.length;
  }
}
