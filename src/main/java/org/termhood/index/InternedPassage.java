package org.termhood.index;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.io.Serializable;
import java.util.BitSet;
import org.termhood.shard.Sized;

/** A passage whose words and candidates have their numbers in the corpus index. */
public final class InternedPassage implements Serializable, Sized {
  private static final long serialVersionUID = 1L;

  private final IndexedPassage occurrences;
  private final int[] words;
  private final int[] candidates;

  InternedPassage(IndexedPassage passage, Vocabulary vocabulary, Numbering numbering) {
    words = new int[passage.words().wordCount()];
    for (int word = 0; word < words.length; word++) {
      words[word] = vocabulary.idOf(passage.words(), word);
    }
    IntArrayList kept = new IntArrayList(passage.size());
    IntArrayList ids = new IntArrayList(passage.size());
    int[] numbers = numbering.of(passage.fingerprints());
    for (int i = 0; i < passage.size(); i++) {
      int id = numbers[i];
      if (id >= 0) {
        kept.add(i);
        ids.add(id);
      }
    }
    occurrences = passage.keeping(kept);
    candidates = ids.toIntArray();
  }

  /** The occurrences of the candidates that the index holds. */
  public IndexedPassage occurrences() {
    return occurrences;
  }

  /** The number of a word in the {@link Vocabulary}. */
  public int wordId(int word) {
    return words[word];
  }

  /** The number of an occurrence's candidate in the {@link CandidateTable}. */
  public int candidate(int occurrence) {
    return candidates[occurrence];
  }

  /** The passage with only the occurrences of the chosen candidates. */
  IndexedPassage keeping(BitSet chosen) {
    IntArrayList kept = new IntArrayList();
    for (int i = 0; i < candidates.length; i++) {
      if (chosen.get(candidates[i])) {
        kept.add(i);
      }
    }
    return occurrences.keeping(kept);
  }

  /** The candidates that occur here, each once. */
  int[] distinctCandidates() {
    return new IntOpenHashSet(candidates).toIntArray();
  }

  @Override
  public long bytes() {
    return occurrences.bytes() + 4L * (words.length + candidates.length);
  }
}
