package org.termhood.index;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.termhood.language.Language;
import org.termhood.shard.Shards;
import org.termhood.shard.Sums;
import org.termhood.text.Span;
import org.termhood.text.TermKey;

/**
 * The words and candidates of the passages of one language, numbered and counted. It is the same
 * whatever the order of the passages and however they are spread over workers.
 *
 * @param documents the number of documents
 * @param bounded whether rare candidates were left out to keep the table within its limit
 */
public record CorpusIndex(
    Language language,
    Shards<InternedPassage> passages,
    Vocabulary vocabulary,
    CandidateTable candidates,
    int documents,
    boolean bounded)
    implements AutoCloseable {

  private static final int RANGE = 4096;

  /**
   * Indexes passages.
   *
   * @param limit about how many candidates to keep at most; those of the least merit go first
   * @param wanted terms to keep however rare they are
   */
  public static CorpusIndex of(
      Language language, Shards<IndexedPassage> passages, int limit, Collection<String> wanted) {
    LongOpenHashSet always =
        new LongOpenHashSet(wanted.stream().mapToLong(TermKey::fingerprint).toArray());
    CountSketch.Filter filter = filter(passages, limit);
    Census census =
        passages.fold(
            Census::new, (total, passage) -> total.add(passage, filter, always), Census::merge);
    int leastMerit = filter == null ? 1 : filter.leastMerit();
    Vocabulary vocabulary = census.vocabulary();
    Numbering numbering = new Numbering(census.candidates(leastMerit, always));
    int size = numbering.size();
    Shards<InternedPassage> interned =
        passages.map(passage -> new InternedPassage(passage, vocabulary, numbering));
    Spellings spellings =
        interned.fold(() -> new Spellings(size), Spellings::add, Spellings::merge);
    DocumentCounts counts = DocumentCounts.of(interned, size);
    return new CorpusIndex(
        language,
        interned,
        vocabulary,
        new CandidateTable(numbering, spellings, counts.holding()),
        counts.documents(),
        leastMerit > 1);
  }

  private static CountSketch.@Nullable Filter filter(Shards<IndexedPassage> passages, int limit) {
    long occurrences =
        passages
            .fold(() -> new long[1], (total, passage) -> total[0] += passage.size(), Sums::add)[0];
    if (occurrences <= limit) {
      return null;
    }
    return passages
        .fold(() -> new CountSketch(occurrences), CountSketch::add, CountSketch::merge)
        .admitting(limit);
  }

  /** An index of the same text in which only the chosen candidates were ever proposed. */
  public CorpusIndex restrictedTo(BitSet chosen) {
    try (Shards<IndexedPassage> kept = passages.map(passage -> passage.keeping(chosen))) {
      return of(language, kept, Integer.MAX_VALUE, List.of());
    }
  }

  /**
   * A function of a candidate's number. It may be sent to another machine, so it must not capture
   * the index.
   */
  public interface Measure extends Serializable {
    double of(int id);
  }

  /** Measures every candidate, in parallel. */
  public double[] measure(Measure measure) {
    return inRanges(
        range -> IntStream.range(range.begin(), range.end()).mapToDouble(measure::of).toArray());
  }

  /** Joins what the workers compute for consecutive ranges of candidates. */
  public double[] inRanges(Shards.Step<Span, double[]> step) {
    List<Span> ranges = new ArrayList<>();
    for (int from = 0; from < candidates.size(); from += RANGE) {
      ranges.add(new Span(from, Math.min(from + RANGE, candidates.size())));
    }
    DoubleArrayList joined = new DoubleArrayList(candidates.size());
    passages.run(ranges, step).forEach(part -> joined.addElements(joined.size(), part));
    return joined.toDoubleArray();
  }

  @Override
  public void close() {
    passages.close();
  }
}
