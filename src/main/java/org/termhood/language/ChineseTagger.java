package org.termhood.language;

import com.hankcs.hanlp.corpus.tag.Nature;
import com.hankcs.hanlp.dictionary.CoreDictionary.Attribute;
import com.hankcs.hanlp.dictionary.CoreDictionaryTransformMatrixDictionary;
import com.hankcs.hanlp.dictionary.TransformMatrix;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.WordClass;

/**
 * Tags given words with HanLP's hidden Markov model. HanLP itself tags only the words of its own
 * segmenter; decoding here lets the tagger stand behind any other.
 */
final class ChineseTagger {
  private static final TransformMatrix MODEL =
      CoreDictionaryTransformMatrixDictionary.transformMatrixDictionary;
  private static final Attribute UNKNOWN = new Attribute(Nature.n);
  private static final Attribute NUMBER = new Attribute(Nature.m);
  private static final Attribute FOREIGN = new Attribute(Nature.x);
  private static final Attribute PUNCTUATION = new Attribute(Nature.w);

  private record Recent(String word, Attribute entry) {}

  private static final int RECENT_BITS = 15;

  /** The entries of recent words. They are immutable, so threads need no lock to share them. */
  private static final @Nullable Recent[] RECENT = new Recent[1 << RECENT_BITS];

  private ChineseTagger() {}

  /** The Viterbi path, cut at each word that has only one tag, since every path goes through it. */
  static List<String> tags(List<String> words) {
    Attribute[] entries = new Attribute[words.size()];
    String[] tags = new String[entries.length];
    Nature before = Nature.begin;
    int from = 0;
    for (int i = 0; i < entries.length; i++) {
      entries[i] = recent(words.get(i));
      if (entries[i].nature.length == 1 || i == entries.length - 1) {
        if (from == i && entries[i].nature.length == 1) {
          tags[i] = entries[i] == FOREIGN ? "nx" : entries[i].nature[0].toString();
        } else {
          decode(before, entries, from, i + 1, tags);
        }
        before = entries[i].nature[0];
        from = i + 1;
      }
    }
    return Arrays.asList(tags);
  }

  private static void decode(Nature before, Attribute[] entries, int from, int to, String[] tags) {
    Nature[] previous = {before};
    double[] costs = {0};
    int[][] back = new int[to - from][];
    for (int i = from; i < to; i++) {
      Nature[] natures = entries[i].nature;
      double[] next = new double[natures.length];
      back[i - from] = new int[natures.length];
      for (int k = 0; k < natures.length; k++) {
        next[k] = Double.MAX_VALUE;
        for (int j = 0; j < previous.length; j++) {
          double cost = costs[j] + transition(previous[j], natures[k]);
          if (cost < next[k]) {
            next[k] = cost;
            back[i - from][k] = j;
          }
        }
        next[k] += natures.length == 1 ? 0 : emission(entries[i].frequency[k], natures[k]);
      }
      previous = natures;
      costs = next;
    }
    int best = 0;
    for (int k = 1; k < costs.length; k++) {
      best = costs[k] < costs[best] ? k : best;
    }
    for (int i = to - 1; i >= from; i--) {
      tags[i] = entries[i] == FOREIGN ? "nx" : entries[i].nature[best].toString();
      best = back[i - from][best];
    }
  }

  /** The dictionaries use a few tags that the model never saw; they behave as nouns. */
  private static int state(Nature nature) {
    int ordinal = nature.ordinal();
    boolean seen =
        ordinal < MODEL.transititon_probability.length && MODEL.getTotalFrequency(ordinal) > 0;
    return seen ? ordinal : Nature.n.ordinal();
  }

  private static double transition(Nature from, Nature to) {
    return MODEL.transititon_probability[state(from)][state(to)];
  }

  private static double emission(int count, Nature nature) {
    return -Math.log((count + 1e-8) / Math.max(10_000, MODEL.getTotalFrequency(state(nature))));
  }

  private static Attribute recent(String word) {
    int slot = (word.hashCode() * 0x9E3779B9) >>> (32 - RECENT_BITS);
    Recent recent = RECENT[slot];
    if (recent == null || !recent.word().equals(word)) {
      recent = new Recent(word, entry(word));
      RECENT[slot] = recent;
    }
    return recent.entry();
  }

  private static Attribute entry(String word) {
    if (!Characters.hasLetter(word, 0, word.length())) {
      return !word.isEmpty() && Character.isDigit(word.charAt(0)) ? NUMBER : PUNCTUATION;
    }
    if (!Characters.isHan(word.codePointBefore(word.length()))) {
      return FOREIGN;
    }
    String folded = Folding.fold(word);
    Attribute entry = ChineseDictionary.tags(folded);
    if (entry != null) {
      return entry;
    }
    return folded.chars().allMatch(c -> "零〇一二两三四五六七八九十百千万亿第".indexOf(c) >= 0) ? NUMBER : UNKNOWN;
  }

  static WordClass wordClass(String tag) {
    return switch (tag) {
      case "nx", "x" -> WordClass.FOREIGN;
      case "vn", "an" -> WordClass.VERBAL_NOUN;
      case "vshi", "vyou", "vx" -> WordClass.AUXILIARY;
      case "vd", "ad" -> WordClass.ADVERB;
      case "ng", "vg", "ag", "dg", "tg", "bg", "Rg", "Mg", "k", "h" -> WordClass.MORPHEME;
      case "nz", "nh", "nhd", "nhm", "nm", "nmc", "nb", "nba", "nbc", "nbp" ->
          WordClass.TECHNICAL_NOUN;
      case "vl", "al", "bl", "dl", "nl" -> WordClass.IDIOM;
      default ->
          tag.startsWith("nr") || tag.startsWith("ns") || tag.startsWith("nt")
              ? WordClass.PROPER_NOUN
              : family(tag);
    };
  }

  private static WordClass family(String tag) {
    return switch (tag.isEmpty() ? ' ' : tag.charAt(0)) {
      case 'n', 's', 'j' -> WordClass.NOUN;
      case 'g' -> WordClass.TECHNICAL_NOUN;
      case 'v' -> WordClass.VERB;
      case 'a', 'z' -> WordClass.ADJECTIVE;
      case 'b' -> WordClass.ATTRIBUTIVE;
      case 'd' -> WordClass.ADVERB;
      case 'i', 'l' -> WordClass.IDIOM;
      case 'm' -> WordClass.NUMBER;
      case 'q' -> WordClass.MEASURE;
      case 't' -> WordClass.TIME;
      case 'f' -> WordClass.LOCALIZER;
      case 'r' -> WordClass.PRONOUN;
      case 'p' -> WordClass.ADPOSITION;
      case 'c' -> WordClass.CONJUNCTION;
      case 'u', 'y', 'e' -> WordClass.PARTICLE;
      case 'w' -> WordClass.PUNCTUATION;
      default -> WordClass.OTHER;
    };
  }
}
