package org.termhood.index;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.termhood.shard.Shards;
import org.termhood.shard.Sized;

/** Counts the documents of a corpus, and those that hold each candidate. */
final class DocumentCounts implements Serializable {
  private static final long serialVersionUID = 1L;

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Held(String document, int[] candidates) implements Serializable, Sized {
    @Override
    public long bytes() {
      return 100 + 4L * candidates.length;
    }
  }

  private final int[] holding;
  private int documents;

  private DocumentCounts(int candidates) {
    holding = new int[candidates];
  }

  static DocumentCounts of(Shards<InternedPassage> passages, int candidates) {
    try (Shards<Held> parts =
            passages.map(
                passage ->
                    new Held(
                        passage.occurrences().origin().document(), passage.distinctCandidates()));
        Shards<Held> wholes = parts.group(Held::document, DocumentCounts::union)) {
      return wholes.fold(
          () -> new DocumentCounts(candidates), DocumentCounts::add, DocumentCounts::merge);
    }
  }

  int documents() {
    return documents;
  }

  int[] holding() {
    return holding;
  }

  private static Held union(List<Held> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    BitSet all = new BitSet();
    parts.forEach(part -> Arrays.stream(part.candidates()).forEach(all::set));
    return new Held(parts.get(0).document(), all.stream().toArray());
  }

  private void add(Held document) {
    documents++;
    for (int id : document.candidates()) {
      holding[id]++;
    }
  }

  private void merge(DocumentCounts other) {
    documents += other.documents;
    Arrays.setAll(holding, id -> holding[id] + other.holding[id]);
  }
}
