package org.termhood.language;

import com.hankcs.hanlp.collection.trie.DoubleArrayTrie;
import com.hankcs.hanlp.dictionary.CoreDictionary;
import com.hankcs.hanlp.dictionary.CoreDictionary.Attribute;
import com.hankcs.hanlp.dictionary.CustomDictionary;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The words, tags and counts in HanLP's two dictionaries. The portable build's custom dictionary
 * was counted on a corpus twenty times the size of the core's, so it is asked first.
 */
final class ChineseDictionary {
  private static final DoubleArrayTrie<Attribute> LARGE = CustomDictionary.DEFAULT.dat;

  private ChineseDictionary() {}

  static @Nullable Attribute entry(String folded) {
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
