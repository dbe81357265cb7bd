package org.termhood.candidate;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.termhood.language.Language;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.text.WordClass;

/**
 * The default candidates: every run of words that has no function word or punctuation in it and can
 * begin and end a term. These take in the delimiter spans, the units nested in them, the
 * part-of-speech patterns of noun phrases, and the words that the segmenter did not know and split.
 */
public final class NestedUnits implements Proposal {
  /** The most words in a candidate. */
  public static final int MAX_WORDS = 7;

  private static final Set<WordClass> NEVER_AT_AN_EDGE =
      EnumSet.of(WordClass.PUNCTUATION, WordClass.DETERMINER, WordClass.SUBORDINATOR);
  private static final Set<WordClass> NEVER_ALONE =
      EnumSet.of(
          WordClass.NUMBER,
          WordClass.PRONOUN,
          WordClass.PARTICLE,
          WordClass.CONJUNCTION,
          WordClass.ADPOSITION,
          WordClass.LOCALIZER,
          WordClass.AUXILIARY);

  private static final String NEVER_IN_A_WORD = "的了是在和与及或也都就但且又还很这那其该此每某我你他她它您们吗呢吧啊";

  private enum Role {
    CONTENT,
    /** Stands only between two content words, and once: "of", or a hyphen without spaces. */
    LINK,
    STOP
  }

  private final Language language;
  private final LongOpenHashSet stopWords = new LongOpenHashSet();
  private final LongOpenHashSet links = new LongOpenHashSet();

  public NestedUnits(Language language) {
    this.language = language;
    language.stopWords().forEach(word -> stopWords.add(Folding.digest(word, 0, word.length())));
    language.linkWords().forEach(word -> links.add(Folding.digest(word, 0, word.length())));
  }

  @Override
  public List<Span> candidates(Passage passage, BitSet delimiters) {
    Role[] roles = new Role[passage.wordCount()];
    Arrays.setAll(roles, word -> role(passage, word));
    List<Span> candidates = new ArrayList<>(2 * roles.length);
    for (int from = 0; from < roles.length; from++) {
      if (roles[from] != Role.CONTENT || NEVER_AT_AN_EDGE.contains(passage.wordClass(from))) {
        continue;
      }
      for (int to = reach(passage, roles, from); to > from; to--) {
        if (roles[to - 1] == Role.CONTENT && canEnd(passage, from, to, delimiters)) {
          Proposal.add(passage, from, to, candidates);
        }
      }
    }
    return candidates;
  }

  private int reach(Passage passage, Role[] roles, int from) {
    int limit = from + (language == Language.ENGLISH ? MAX_WORDS - 2 : MAX_WORDS);
    boolean linked = false;
    int to = from + 1;
    while (to < limit
        && passage.continues(to)
        && roles[to] != Role.STOP
        && !(linked && roles[to] == Role.LINK)) {
      linked |= roles[to++] == Role.LINK;
    }
    return to;
  }

  private static boolean canEnd(Passage passage, int from, int to, BitSet delimiters) {
    WordClass last = passage.wordClass(to - 1);
    if (to - from > 1) {
      return !NEVER_AT_AN_EDGE.contains(last);
    }
    boolean oneCharacter = passage.end(from) - passage.begin(from) == 1;
    return !NEVER_ALONE.contains(last)
        && !(oneCharacter
            && (delimiters.get(from)
                || !Characters.isHan(passage.text().charAt(passage.begin(from)))));
  }

  private Role role(Passage passage, int word) {
    long digest = Folding.digest(passage.text(), passage.begin(word), passage.end(word));
    boolean punctuation = passage.isPunctuation(word);
    if (links.contains(digest)) {
      boolean tight =
          word > 0
              && word + 1 < passage.wordCount()
              && passage.end(word - 1) == passage.begin(word)
              && passage.end(word) == passage.begin(word + 1);
      return tight || !punctuation ? Role.LINK : Role.STOP;
    }
    boolean stop =
        stopWords.contains(digest) && !isAcronym(passage, word) && !mayBeSplitOff(passage, word);
    return punctuation || stop ? Role.STOP : Role.CONTENT;
  }

  /**
   * The segmenter cuts a word that it does not know, such as 正则化, into characters, of which one may
   * look like a function word.
   */
  private boolean mayBeSplitOff(Passage passage, int word) {
    return isOneCharacter(passage, word)
        && NEVER_IN_A_WORD.indexOf(Folding.fold(passage.text().charAt(passage.begin(word)))) < 0
        && ((passage.continues(word) && isStray(passage, word - 1))
            || (passage.continues(word + 1) && isStray(passage, word + 1)));
  }

  private boolean isStray(Passage passage, int word) {
    return isOneCharacter(passage, word)
        && !stopWords.contains(
            Folding.digest(passage.text(), passage.begin(word), passage.end(word)));
  }

  private static boolean isOneCharacter(Passage passage, int word) {
    return passage.end(word) - passage.begin(word) == 1
        && Characters.isHan(passage.text().charAt(passage.begin(word)));
  }

  /** IT, WHO and OR are not function words, unless their neighbour is in capitals too. */
  private static boolean isAcronym(Passage passage, int word) {
    return isCapitals(passage, word)
        && !isCapitals(passage, word - 1)
        && !isCapitals(passage, word + 1);
  }

  private static boolean isCapitals(Passage passage, int word) {
    return word >= 0
        && word < passage.wordCount()
        && passage.end(word) - passage.begin(word) > 1
        && Character.isUpperCase(passage.text().charAt(passage.end(word) - 1));
  }
}
