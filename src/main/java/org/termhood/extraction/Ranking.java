package org.termhood.extraction;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermList;
import org.termhood.index.Abbreviations;
import org.termhood.index.CandidateTable;
import org.termhood.index.Concordance;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.shard.Shards;

/**
 * The candidates of all languages in one order: by score, then by frequency, then by text. Rejected
 * ones are left out.
 */
public final class Ranking implements AutoCloseable {
  /**
   * A list that is meant for review goes on this far past its cut, or twice as far if that is more.
   */
  private static final int REVIEW_ROWS = 500;

  private static final int MAX_REVIEW_ROWS = 50_000;
  private static final int REVIEW_EXAMPLES = 4;

  record Row(ScoredCorpus corpus, int id, double score, long frequency) {
    String text() {
      return corpus.index().candidates().text(id);
    }

    long fingerprint() {
      return corpus.index().candidates().fingerprint(id);
    }
  }

  private final List<ScoredCorpus> corpora;
  private final Settings settings;
  private final List<Row> rows;

  private Ranking(List<ScoredCorpus> corpora, Settings settings) {
    this.corpora = corpora;
    this.settings = settings;
    List<Row> all = new ArrayList<>();
    for (ScoredCorpus corpus : corpora) {
      CandidateTable table = corpus.index().candidates();
      for (int id = 0; id < table.size(); id++) {
        if (!settings.knowledge().rejected().contains(table.fingerprint(id))) {
          all.add(new Row(corpus, id, corpus.scores().of(id), table.frequency(id)));
        }
      }
    }
    rows = sorted(all);
  }

  /** A radix sort by score leaves the slow comparison little to do but settle ties. */
  private static List<Row> sorted(List<Row> rows) {
    int[] order = IntStream.range(0, rows.size()).toArray();
    DoubleArrays.radixSortIndirect(
        order, rows.stream().mapToDouble(row -> -row.score()).toArray(), true);
    return Arrays.stream(order).mapToObj(rows::get).sorted(Ranking::compare).toList();
  }

  /** Ranks the passages, which are given language by language. */
  public static Ranking of(
      Map<Language, ? extends Shards<IndexedPassage>> passages, Settings settings) {
    List<ScoredCorpus> corpora = new ArrayList<>();
    new TreeMap<>(passages)
        .forEach((language, shards) -> corpora.add(ScoredCorpus.of(language, shards, settings)));
    return new Ranking(corpora, settings);
  }

  private static int compare(Row a, Row b) {
    if (a.score() != b.score()) {
      return Double.compare(b.score(), a.score());
    }
    return a.frequency() != b.frequency()
        ? Long.compare(b.frequency(), a.frequency())
        : a.text().compareTo(b.text());
  }

  public List<ScoredCorpus> corpora() {
    return corpora;
  }

  public Settings settings() {
    return settings;
  }

  /** The number of candidates. */
  public int size() {
    return rows.size();
  }

  /** Every candidate, best first. */
  public List<String> texts() {
    return rows.stream().map(Row::text).toList();
  }

  /**
   * How many rows make the list: {@code top}, all if that is 0, or what suits the scores if it is
   * null.
   */
  public int cut(@Nullable Integer top) {
    if (top != null) {
      return top == 0 ? rows.size() : Math.min(top, rows.size());
    }
    return settings.ranker() == RankerName.LEARNED
        ? Cut.byExpectedF1(rows.stream().mapToDouble(Row::score).toArray())
        : Cut.byShare(rows.size());
  }

  /**
   * The list to write.
   *
   * @param top as for {@link #cut}
   * @param review whether to add reasons, more examples, and rows below the cut
   */
  public TermList termList(@Nullable Integer top, boolean review) {
    int cut = cut(top);
    int shown =
        review ? Math.max(cut, Math.min(MAX_REVIEW_ROWS, cut + Math.max(cut, REVIEW_ROWS))) : cut;
    List<Row> chosen = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      if (i < shown || settings.knowledge().accepted().contains(rows.get(i).fingerprint())) {
        chosen.add(rows.get(i));
      }
    }
    return new TermList(terms(chosen, review), cut);
  }

  List<Row> rows() {
    return rows;
  }

  List<Term> terms(List<Row> chosen, boolean review) {
    Term[] terms = new Term[chosen.size()];
    for (ScoredCorpus corpus : corpora) {
      CorpusIndex index = corpus.index();
      CandidateTable table = index.candidates();
      int[] places =
          IntStream.range(0, terms.length)
              .filter(i -> chosen.get(i).corpus().index().language() == index.language())
              .toArray();
      BitSet wanted = new BitSet();
      Arrays.stream(places).forEach(i -> wanted.set(chosen.get(i).id()));
      Concordance concordance = Concordance.of(index, wanted, review ? REVIEW_EXAMPLES : 1);
      Map<Integer, List<String>> synonyms =
          Abbreviations.link(
              index, id -> settings.ranker() == RankerName.LEARNED ? corpus.scores().of(id) : 1);
      for (int i : places) {
        int id = chosen.get(i).id();
        terms[i] =
            new Term(
                table.text(id),
                index.language().code(),
                chosen.get(i).score(),
                table.frequency(id),
                table.documents(id),
                table.variants(id),
                synonyms.getOrDefault(id, List.of()),
                concordance.examples(id),
                review ? corpus.scores().reasons(id) : List.of());
      }
    }
    return List.of(terms);
  }

  @Override
  public void close() {
    corpora.forEach(ScoredCorpus::close);
  }
}
