package org.termhood.learned;


import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
  private static final int LESSON_WORDS = 400;

  /** A corpus or an excerpt, indexed. */
  private record Indexed(CorpusIndex index, Statistics statistics, BitSet gold, double weight) {}

  private record Domain(String name, List<Indexed> corpora, List<SpanTrainer.Lesson> lessons) {}

  private final Workers workers;
  private final Language language;
  private final List<Domain> domains;
  private final Map<List<String>, SpanModel> spanModels = new ConcurrentHashMap<>();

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
    double weight = Math.pow(2000.0 / whole.gold().cardinality(), 0.5);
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
                0.5));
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
    return train(domains);
  }

  /** A model that has never seen the corpus of this name. At least two must be left. */
  public RankerModel trainWithout(String name) {
    return train(without(domains, name));
  }

  private static List<Domain> without(List<Domain> domains, String name) {
    return domains.stream().filter(domain -> !domain.name().equals(name)).toList();
  }

  private RankerModel train(List<Domain> chosen) {
    List<SpanModel> foreign =
        workers.each(
            chosen.size() + 1,
            i -> spanModel(i < chosen.size() ? without(chosen, chosen.get(i).name()) : chosen));
    List<Indexed> corpora = new ArrayList<>();
    List<SpanModel> readers = new ArrayList<>();
    for (int i = 0; i < chosen.size(); i++) {
      corpora.addAll(chosen.get(i).corpora());
      readers.addAll(Collections.nCopies(chosen.get(i).corpora().size(), foreign.get(i)));
    }
    List<Signals> once =
        workers.each(
            corpora.size(),
            i ->
                Signals.first(corpora.get(i).index(), corpora.get(i).statistics(), readers.get(i)));
    Forest first = ForestTrainer.train(samples(corpora, once), 80, 0.2);
    List<Signals> twice =
        workers.each(
            corpora.size(),
            i ->
                once.get(i)
                    .again(
                        corpora.get(i).index(),
                        readers.get(i),
                        LearnedRanker.logOdds(corpora.get(i).index(), once.get(i), first)));
    Forest second = ForestTrainer.train(samples(corpora, twice), 250, 0.07);
    return new RankerModel(
        language, String.join(", ", names(chosen)), foreign.get(chosen.size()), first, second);
  }

  private static List<String> names(List<Domain> domains) {
    return domains.stream().map(Domain::name).toList();
  }

  private SpanModel spanModel(List<Domain> chosen) {
    SpanModel model = spanModels.get(names(chosen));
    if (model == null) {
      model =
          SpanTrainer.train(chosen.stream().flatMap(domain -> domain.lessons().stream()).toList());
      RankerFile.round(model.weights);
      spanModels.put(names(chosen), model);
    }
    return model;
  }

  /** Of the many hopeless candidates only a tenth are taken, at ten times the weight. */
  private static List<ForestTrainer.Sample> samples(List<Indexed> corpora, List<Signals> signals) {
    List<ForestTrainer.Sample> samples = new ArrayList<>();
    Inputs inputs = new Inputs();
    for (int i = 0; i < corpora.size(); i++) {
      Indexed corpus = corpora.get(i);
      for (int id = 0; id < corpus.index().candidates().size(); id++) {
        boolean term = corpus.gold().get(id);
        int stride = term || signals.get(i).families().belief(id) > 0.1 ? 1 : 10;
        if (id % stride == 0) {
          signals.get(i).describe(id, inputs);
          samples.add(
              new ForestTrainer.Sample(
                  Arrays.copyOf(inputs.values, inputs.size()), term, stride * corpus.weight()));
        }
      }
    }
    return samples;
  }
}
