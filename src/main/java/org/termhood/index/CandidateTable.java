package org.termhood.index;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.Serializable;
import java.util.List;
import org.termhood.text.TermKey;

/**
 * The distinct candidates of a corpus, numbered from 0 in the order of their fingerprints, with
 * their counts and spellings. Spellings with one {@link TermKey} are one candidate.
 */
public final class CandidateTable implements Serializable {
  private static final long serialVersionUID = 1L;

  private final Numbering numbering;
  private final Spelling[] spellings;
  private final Int2ObjectOpenHashMap<List<String>> variants = new Int2ObjectOpenHashMap<>();
  private final long[] frequencies;
  private final int[] documents;

  CandidateTable(Numbering numbering, Spellings counted, int[] documents) {
    this.numbering = numbering;
    this.documents = documents;
    spellings = new Spelling[numbering.size()];
    frequencies = new long[numbering.size()];
    for (int id = 0; id < spellings.length; id++) {
      List<Spelling> all = counted.of(id);
      spellings[id] = all.get(0);
      for (Spelling spelling : all) {
        frequencies[id] += spelling.count();
      }
      if (all.size() > 1) {
        variants.put(id, all.stream().skip(1).map(Spelling::text).toList());
      }
    }
  }

  public int size() {
    return spellings.length;
  }

  /** The candidate that this is a spelling of, or -1. */
  public int id(String term) {
    return id(TermKey.fingerprint(term));
  }

  /** The candidate with this {@link TermKey} fingerprint, or -1. */
  public int id(long fingerprint) {
    return numbering.of(fingerprint);
  }

  /** The candidate that is a run of another's words, or -1. */
  public int part(int id, int from, int to) {
    return numbering.of(spellings[id].fingerprint(from, to));
  }

  public long fingerprint(int id) {
    return numbering.digest(id);
  }

  /** The spelling that the corpus uses most. */
  public Spelling spelling(int id) {
    return spellings[id];
  }

  /** The text of the spelling that the corpus uses most. */
  public String text(int id) {
    return spellings[id].text();
  }

  /** The other spellings, the commonest first. */
  public List<String> variants(int id) {
    return variants.getOrDefault(id, List.of());
  }

  /** The number of occurrences. */
  public long frequency(int id) {
    return frequencies[id];
  }

  /** The number of documents that hold the candidate. */
  public int documents(int id) {
    return documents[id];
  }
}
