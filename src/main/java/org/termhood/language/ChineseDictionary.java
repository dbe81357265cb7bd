package org.termhood.language;

import com.hankcs.hanlp.collection.trie.DoubleArrayTrie;
import com.hankcs.hanlp.corpus.tag.Nature;
import com.hankcs.hanlp.dictionary.CoreDictionary;
import com.hankcs.hanlp.dictionary.CoreDictionary.Attribute;
import com.hankcs.hanlp.dictionary.CustomDictionary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The words, tags and counts in HanLP's two dictionaries. The portable build's custom dictionary
 * was counted on a corpus twenty times the size of the core's, so it is asked first.
 */
final class ChineseDictionary {
  private static final DoubleArrayTrie<Attribute> LARGE = CustomDictionary.DEFAULT.dat;

  private static final AtomicReferenceArray<Attribute> BLENDED =
      new AtomicReferenceArray<>(LARGE.size());
  private static final Set<Nature> OPEN_CLASSES =
      Set.of(
          Nature.n, Nature.v, Nature.vn, Nature.vd, Nature.a, Nature.an, Nature.ad, Nature.b,
          Nature.d);

  private ChineseDictionary() {}

  private static @Nullable Attribute entry(String folded) {
    Attribute entry = LARGE.get(folded);
    return entry != null ? entry : CoreDictionary.get(folded);
  }

  /**
   * The category is the word's commonest tag, and HanLP's tags go down to classes such as disease.
   */
  static DictionaryEntry describe(String folded) {
    Attribute entry = entry(folded);
    if (entry == null) {
      return DictionaryEntry.NONE;
    }
    float[] weights = new float[5];
    for (int i = 0; i < entry.nature.length; i++) {
      int kind =
          List.of("NOUN", "VERB", "ADJ", "ADV")
              .indexOf(ChineseTagger.wordClass(entry.nature[i].toString()).universal());
      weights[kind < 0 ? 4 : kind] += entry.frequency[i] + 1;
    }
    return DictionaryEntry.of(
        entry.nature[0].toString().hashCode(), entry.nature.length, entry.totalFrequency, weights);
  }

  /**
   * The entry to tag by. The larger dictionary takes most verbs for verbal nouns and drops rare
   * tags, so the two dictionaries' shares of each tag are averaged.
   */
  static @Nullable Attribute tags(String folded) {
    int large = LARGE.exactMatchSearch(folded);
    if (large < 0) {
      return CoreDictionary.get(folded);
    }
    Attribute blended = BLENDED.get(large);
    if (blended == null) {
      blended = blend(LARGE.get(large), CoreDictionary.get(folded));
      BLENDED.set(large, blended);
    }
    return blended;
  }

  private static Attribute blend(Attribute large, @Nullable Attribute core) {
    if (core == null || core.totalFrequency < 5 || !OPEN_CLASSES.contains(large.nature[0])) {
      return large;
    }
    Map<Nature, Integer> counts = new LinkedHashMap<>();
    for (int i = 0; i < large.nature.length; i++) {
      counts.put(large.nature[i], large.frequency[i]);
    }
    for (int i = 0; i < core.nature.length; i++) {
      if (OPEN_CLASSES.contains(core.nature[i])) {
        counts.merge(
            core.nature[i],
            (int) (2L * core.frequency[i] * large.totalFrequency / core.totalFrequency),
            Integer::sum);
      }
    }
    return new Attribute(
        counts.keySet().toArray(Nature[]::new),
        counts.values().stream().mapToInt(count -> count).toArray());
  }

  static Frequencies frequencies() {
    return Bundled.FREQUENCIES;
  }

  private static long count(String folded) {
    Attribute entry = entry(folded);
    return entry == null ? 0 : Math.max(1, entry.totalFrequency);
  }

  private static final class Bundled {
    static final Frequencies FREQUENCIES =
        new Frequencies(
            ChineseDictionary::count,
            IntStream.range(0, LARGE.size())
                .mapToLong(i -> Math.max(1, LARGE.get(i).totalFrequency))
                .toArray());
  }
}
