package org.termhood.align;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.termhood.glossary.Glossary;
import org.termhood.glossary.TermPair;
import org.termhood.index.IndexedPassage.Origin;
import org.termhood.language.Language;
import org.termhood.shard.Shards;
import org.termhood.text.InputException;
import org.termhood.text.Span;
import org.termhood.text.TermKey;

/** An aligned corpus: its glossary, where the pairs occur, and its suspect sentence pairs. */
public final class Alignment implements AutoCloseable {
  /** Without a top or a threshold, the default aligner keeps the pairs that score this much. */
  private static final double SURE = 0.2;

  /** A small memory supports no high score, and gets this many pairs all the same. */
  private static final int FEWEST = 20;

  /** The paper's aligners keep as many pairs as the paper judged. */
  private static final int PAPER_TOP = 500;

  private static final int REVIEW_ROWS = 2000;

  private final Shards<AlignedBatch> corpus;
  private final Language source;
  private final Language target;
  private final Shards<LinkedBatch> linked;
  private final Glossary glossary;
  private @Nullable WordModel model;

  /**
   * Aligns a corpus, which must stay open as long as this is used.
   *
   * @param stages is told the name of each stage as it begins
   * @throws InputException if the corpus is empty, or its batches differ in their languages
   */
  public Alignment(
      Shards<AlignedBatch> corpus, AlignmentSettings settings, Consumer<String> stages) {
    this.corpus = corpus;
    source = sourceLanguage(corpus);
    target = source == Language.CHINESE ? Language.ENGLISH : Language.CHINESE;
    Verdicts verdicts = new Verdicts(settings.decisions().from(source.code()));
    Cut cut;
    if (settings.aligner() == Aligner.LINKS) {
      stages.accept("Ranking the terms of each side");
      Termhood sources = Termhood.of(corpus, source, AlignedBatch::source);
      Termhood targets = Termhood.of(corpus, target, AlignedBatch::target);
      stages.accept("Learning word translations");
      model = WordModel.learn(corpus);
      stages.accept("Linking terms");
      linked = LinkAligner.link(corpus, model, sources, targets);
      Chooser chooser = new Chooser(sources, targets, verdicts, settings.maxTermhoodRatio());
      cut = cut(LinkAligner.choices(linked, chooser, settings), settings, verdicts);
    } else {
      stages.accept("Counting candidate pairs");
      long sentences = Counts.sum(corpus, batch -> (long) batch.size());
      int limit =
          settings.top() == null && settings.threshold() == null ? PAPER_TOP : settings.limit();
      List<Choice> choices =
          new LikelihoodAligner(corpus, sentences, Comparisons.of(corpus, source, target), settings)
              .choices(corpus, limit + REVIEW_ROWS);
      cut = cut(choices, settings, verdicts);
      linked = LikelihoodAligner.link(corpus, cut.rows);
    }
    List<TermPair> rows = Wordings.rows(linked, cut.rows, settings.forReview());
    glossary = new Glossary(source.code(), target.code(), rows, cut.kept);
  }

  /** The glossary of a corpus. */
  public static Glossary align(Shards<AlignedBatch> corpus, AlignmentSettings settings) {
    try (Alignment alignment = new Alignment(corpus, settings, stage -> {})) {
      return alignment.glossary();
    }
  }

  private static Language sourceLanguage(Shards<AlignedBatch> corpus) {
    HashSet<List<Language>> directions =
        corpus.fold(
            HashSet::new,
            (all, batch) -> all.add(List.of(batch.source().language(), batch.target().language())),
            HashSet::addAll);
    if (directions.isEmpty()) {
      throw new InputException("there are no sentence pairs to align");
    }
    List<Language> direction = directions.iterator().next();
    if (directions.size() > 1 || direction.get(0) == direction.get(1)) {
      throw new InputException(
          "every source view must be in one language, and every target view in the other");
    }
    return direction.get(0);
  }

  private record Cut(List<Choice> rows, int kept) {}

  private static Cut cut(List<Choice> ranked, AlignmentSettings settings, Verdicts verdicts) {
    List<Choice> choices =
        ranked.stream()
            .filter(choice -> !verdicts.rejects(choice.source(), choice.target()))
            .toList();
    boolean unguided = settings.top() == null && settings.threshold() == null;
    long wanted = above(choices, Objects.requireNonNullElse(settings.threshold(), 0.0));
    if (unguided) {
      wanted =
          settings.aligner() == Aligner.LINKS
              ? Math.max(above(choices, SURE), Math.min(FEWEST, above(choices, SURE / 4)))
              : Math.min(wanted, PAPER_TOP);
    }
    int kept = (int) Math.min(wanted, settings.limit());
    int shown = kept + (settings.forReview() ? REVIEW_ROWS : 0);
    List<Choice> rows = new ArrayList<>();
    for (int i = 0; i < choices.size(); i++) {
      if (i < shown || verdicts.wants(choices.get(i))) {
        rows.add(choices.get(i));
      }
    }
    return new Cut(rows, kept);
  }

  private static long above(List<Choice> choices, double least) {
    return choices.stream().filter(choice -> choice.score() >= least).count();
  }

  public Glossary glossary() {
    return glossary;
  }

  /**
   * Sentence pairs that may not be translations, the worst first.
   *
   * @param all whether to rank every pair, up to {@link AlignmentSettings#MAX_ROWS}, and not only
   *     those that score above 0
   */
  public List<Suspect> suspects(boolean all) {
    if (model == null) {
      model = WordModel.learn(corpus);
    }
    return Suspects.find(
        corpus,
        model,
        Comparisons.of(corpus, source, target),
        all ? Double.NEGATIVE_INFINITY : 0,
        AlignmentSettings.MAX_ROWS);
  }

  /** The occurrences of the given pairs, for each batch by the origin of its source view. */
  public Map<Origin, List<PairOccurrence>> links(List<TermPair> pairs) {
    Long2IntOpenHashMap rows = new Long2IntOpenHashMap();
    for (int row = 0; row < pairs.size(); row++) {
      long sourceKey = TermKey.fingerprint(pairs.get(row).source());
      rows.putIfAbsent(
          TranslationTable.key(sourceKey, TermKey.fingerprint(pairs.get(row).target())), row);
    }
    return linked.<HashMap<Origin, List<PairOccurrence>>>fold(
        HashMap::new,
        (all, batch) -> all.put(batch.batch().source().origin(), links(batch, rows)),
        HashMap::putAll);
  }

  private static List<PairOccurrence> links(LinkedBatch batch, Long2IntOpenHashMap rows) {
    List<PairOccurrence> found = new ArrayList<>();
    batch.forEach(
        (pair, links) -> {
          for (Link link : links) {
            int row = rows.getOrDefault(pair.key(link), -1);
            if (row >= 0) {
              Span from = pair.source().span(link.source());
              Span to = pair.target().span(link.target());
              found.add(
                  new PairOccurrence(
                      row, from.begin(), from.end(), to.begin(), to.end(), link.probability()));
            }
          }
        });
    return found;
  }

  @Override
  public void close() {
    linked.close();
  }
}
