package org.termhood.language;


import com.hankcs.hanlp.collection.trie.DoubleArrayTrie;
import com.hankcs.hanlp.dictionary.CoreDictionary;
import com.hankcs.hanlp.dictionary.CoreDictionary.Attribute;
import com.hankcs.hanlp.dictionary.CustomDictionary;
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

  /** The word's commonest tag. HanLP's tags go down to classes such as disease and chemical. */
  static int sense(String folded) {
    Attribute entry = entry(folded);
    return entry == null ? 0 : entry.nature[0].toString().hashCode();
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
