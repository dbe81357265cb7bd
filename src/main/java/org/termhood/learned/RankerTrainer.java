package org.termhood.learned;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.index.InternedPassage;
import org.termhood.language.Language;
import org.termhood.shard.LocalShards;
import org.termhood.shard.Workers;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;

/**
 * Trains a model on several domains of one language. The forests learn from span scores that come
 * from the other domains, since that is all they will get in use. Short excerpts of each corpus are
 * ranked as corpora of their own, so that confidence holds for a two-page document too.
 */
public final class RankerTrainer {
  private static final int[] EXCERPT_WORDS = {1_000, 8_000};
  private static final int[] EXCERPTS = {12, 3};
  private static final double EXCERPT_WEIGHT = 0.5;
  private static final int FIRST_TREES = 160;
  private static final int SECOND_TREES = 400;
  private static final int LESSON_WORDS = 400;

  /** A corpus or an excerpt, indexed. */
  private record Indexed(CorpusIndex index, Statistics statistics, BitSet gold, double weight) {}

  private record Domain(String name, List<Indexed> corpora, List<SpanTrainer.Lesson> lessons) {}

  private final Workers workers;
  private final Language language;
  private final List<Domain> domains;

  /** Indexes the corpora. A single one is cut in two, and its halves stand in for domains. */
  public RankerTrainer(List<TrainingCorpus> corpora, int threads) {
    workers = new Workers(threads);
    language = corpora.get(0).language();
    List<TrainingCorpus> parts = corpora.size() > 1 ? corpora : halves(corpora.get(0));
    domains = workers.each(parts.size(), i -> domain(parts.get(i)));
  }

  private static List<TrainingCorpus> halves(TrainingCorpus corpus) {
    List<TrainingCorpus> halves =
        corpus.excerpts((int) Math.min(Integer.MAX_VALUE, corpus.words() / 2 + 1));
    if (halves.size() < 2) {
      throw new InputException(corpus.name() + ": too little text to train on");
    }
    return IntStream.range(0, 2)
        .mapToObj(
            i ->
                new TrainingCorpus(
                    corpus.name() + " (part " + (i + 1) + ")",
                    halves.get(i).passages(),
                    corpus.gold()))
        .toList();
  }

  private Domain domain(TrainingCorpus corpus) {
    Indexed whole =
        indexed(
            corpus.excerpts(LESSON_WORDS).stream()
                .flatMap(excerpt -> excerpt.passages().stream())
                .toList(),
            corpus.gold(),
            1);
    if (whole.gold().isEmpty()) {
      throw new InputException(
          corpus.name() + ": none of its gold terms is a candidate in its documents");
    }
    // A small domain weighs more for each term, but not so much as to equal a large one.
    double weight = Math.sqrt(2000.0 / whole.gold().cardinality());
    List<Indexed> corpora =
        new ArrayList<>(
            List.of(new Indexed(whole.index(), whole.statistics(), whole.gold(), weight)));
    for (int size = 0; size < EXCERPT_WORDS.length; size++) {
      List<TrainingCorpus> excerpts = corpus.excerpts(EXCERPT_WORDS[size]);
      int count = Math.min(EXCERPTS[size], excerpts.size() / 2);
      for (int i = 0; i < count; i++) {
        corpora.add(
            indexed(
                excerpts.get(excerpts.size() * (2 * i + 1) / (2 * count)).passages(),
                corpus.gold(),
                EXCERPT_WEIGHT));
      }
    }
    List<InternedPassage> passages =
        whole.index().passages().fold(ArrayList::new, List::add, List::addAll);
    return new Domain(
        corpus.name(),
        corpora,
        passages.stream()
            .map(
                passage ->
                    new SpanTrainer.Lesson(
                        passage, whole.statistics().profiles, whole.gold(), weight))
            .toList());
  }

  private Indexed indexed(List<IndexedPassage> passages, Lexicon terms, double weight) {
    CorpusIndex index =
        CorpusIndex.of(language, LocalShards.of(passages, 1), Integer.MAX_VALUE, List.of());
    BitSet gold = new BitSet();
    IntStream.range(0, index.candidates().size())
        .filter(id -> terms.contains(index.candidates().fingerprint(id)))
        .forEach(gold::set);
    return new Indexed(index, new Statistics(index, language.background()), gold, weight);
  }

  /** A model of all the corpora. */
  public RankerModel train() {
    // One span model without each domain in turn, and last the one that ships, without none.
    List<SpanModel> spanModels = workers.each(domains.size() + 1, this::spanModelWithout);
    List<Indexed> corpora = new ArrayList<>();
    List<SpanModel> readers = new ArrayList<>();
    for (int i = 0; i < domains.size(); i++) {
      corpora.addAll(domains.get(i).corpora());
      readers.addAll(Collections.nCopies(domains.get(i).corpora().size(), spanModels.get(i)));
    }
    List<Signals> once =
        workers.each(
            corpora.size(),
            i ->
                Signals.first(corpora.get(i).index(), corpora.get(i).statistics(), readers.get(i)));
    Forest first = ForestTrainer.train(samples(corpora, once), FIRST_TREES, 0.1);
    List<Signals> twice =
        workers.each(
            corpora.size(),
            i ->
                once.get(i)
                    .again(
                        corpora.get(i).index(),
                        readers.get(i),
                        LearnedRanker.logOdds(corpora.get(i).index(), once.get(i), first)));
    Forest second = ForestTrainer.train(samples(corpora, twice), SECOND_TREES, 0.05);
    return new RankerModel(
        language,
        domains.stream().map(Domain::name).collect(Collectors.joining(", ")),
        spanModels.get(domains.size()),
        first,
        second);
  }

  private SpanModel spanModelWithout(int domain) {
    SpanModel model =
        SpanTrainer.train(
            IntStream.range(0, domains.size())
                .filter(i -> i != domain)
                .boxed()
                .flatMap(i -> domains.get(i).lessons().stream())
                .toList());
    RankerFile.round(model.weights);
    return model;
  }

  /** Of the many hopeless candidates only a tenth are taken, at ten times the weight. */
  private static List<Sample> samples(List<Indexed> corpora, List<Signals> signals) {
    List<Sample> samples = new ArrayList<>();
    Inputs inputs = new Inputs();
    for (int i = 0; i < corpora.size(); i++) {
      Indexed corpus = corpora.get(i);
      for (int id = 0; id < corpus.index().candidates().size(); id++) {
        boolean term = corpus.gold().get(id);
        int stride = term || signals.get(i).families().belief(id) > 0.1 ? 1 : 10;
        if (id % stride == 0) {
          signals.get(i).describe(id, inputs);
          samples.add(new Sample(inputs.copy(), term, stride * corpus.weight()));
        }
      }
    }
    return samples;
  }
}
