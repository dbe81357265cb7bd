package org.termhood.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import opennlp.tools.lemmatizer.LemmatizerME;
import opennlp.tools.lemmatizer.LemmatizerModel;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTagFormat;
import opennlp.tools.postag.POSTaggerME;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.sentdetect.SentenceModel;
import org.termhood.text.Span;

/**
 * OpenNLP's English models. Each loads when it is first needed; each thread has its own decoder.
 */
final class EnglishModels {
  private static final int MAX_CACHED_LEMMAS = 200_000;
  private static final Map<String, String> LEMMAS = new ConcurrentHashMap<>();

  private EnglishModels() {}

  static List<Span> sentences(String paragraph) {
    return Arrays.stream(Splitter.DECODER.get().sentPosDetect(paragraph))
        .map(span -> new Span(span.getStart(), span.getEnd()))
        .toList();
  }

  static List<String> tags(List<String> words) {
    return words.isEmpty()
        ? List.of()
        : Arrays.asList(Tagger.DECODER.get().tag(words.toArray(String[]::new)));
  }

  /** The lemmatizer is ten times as slow as the tagger, so it sees each word and tag once. */
  static String lemma(String word, String tag) {
    if (!List.of("NOUN", "VERB", "AUX", "ADJ").contains(tag)) {
      return tag.equals("PROPN") ? word : word.toLowerCase(Locale.ROOT);
    }
    if (LEMMAS.size() > MAX_CACHED_LEMMAS) {
      LEMMAS.clear();
    }
    return LEMMAS.computeIfAbsent(
        tag + ' ' + word,
        key -> Lemmatizer.DECODER.get().lemmatize(new String[] {word}, new String[] {tag})[0]);
  }

  private interface Loader<M> {
    M load(InputStream in) throws IOException;
  }

  private static <M> M load(String job, Loader<M> loader) {
    try (InputStream in = WordLists.open("/opennlp-en-ud-ewt-" + job + "-1.3-2.5.4.bin")) {
      return loader.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Splitter {
    static final SentenceModel MODEL = load("sentence", SentenceModel::new);
    static final ThreadLocal<SentenceDetectorME> DECODER =
        ThreadLocal.withInitial(() -> new SentenceDetectorME(MODEL));
  }

  private static final class Tagger {
    static final POSModel MODEL = load("pos", POSModel::new);
    static final ThreadLocal<POSTaggerME> DECODER =
        ThreadLocal.withInitial(() -> new POSTaggerME(MODEL, POSTagFormat.UD));
  }

  private static final class Lemmatizer {
    static final LemmatizerModel MODEL = load("lemmas", LemmatizerModel::new);
    static final ThreadLocal<LemmatizerME> DECODER =
        ThreadLocal.withInitial(() -> new LemmatizerME(MODEL));
  }
}
