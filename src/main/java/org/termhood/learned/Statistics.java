package org.termhood.learned;

import java.io.Serializable;
import org.termhood.index.CandidateTable;
import org.termhood.index.CorpusIndex;
import org.termhood.index.Nesting;
import org.termhood.index.Spelling;
import org.termhood.index.Vocabulary;
import org.termhood.language.DictionaryEntry;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.rank.Hits;
import org.termhood.text.Characters;
import org.termhood.text.Folding;

/**
 * All that is known of a corpus before any model reads it, and the forest's inputs that come from
 * it.
 */
final class Statistics implements Serializable {
  private static final long serialVersionUID = 1L;

  private static final double LARGEST_SEEN = 250_000;

  /** The forest needs only the rough order of the authorities. */
  private static final int HITS_ROUNDS = 4;

  final Language language;
  final CandidateTable table;
  final Vocabulary vocabulary;
  final Surroundings surroundings;
  final WordProfiles profiles;
  final Nesting nesting;

  final int documents;
  private final double[] authorities;
  private final double[] listed;

  Statistics(CorpusIndex index, Frequencies background) {

    language = index.language();
    table = index.candidates();
    vocabulary = index.vocabulary();
    documents = index.documents();
    surroundings = Surroundings.of(index);
    profiles = new WordProfiles(index.language(), vocabulary, background, surroundings);
    nesting = new Nesting(index);
    authorities = Hits.overCorpus(index, true, HITS_ROUNDS);
    Language own = language;
    CandidateTable candidates = table;
    listed = index.measure(id -> isListed(own, candidates.spelling(id)) ? 1 : 0);
  }

  /** What the rules take off a candidate's log odds. */
  double price(int id) {
    return doubt(id).price + rarity(id);
  }

  /**
   * The models have never seen a candidate rarer than once in {@link #LARGEST_SEEN} words. In a
   * corpus large enough to hold such, accidents of wording outnumber rare terms, so they lose log
   * odds.
   */
  double rarity(int id) {
    double seen = LARGEST_SEEN * (double) table.frequency(id) / (double) vocabulary.total();
    return seen >= 1 ? 0 : 0.7 * Math.log(seen);
  }

  Doubt doubt(int id) {
    return Doubt.about(table.spelling(id), vocabulary, language);
  }

  double authority(int id) {
    return authorities[id];
  }

  void describe(int id, Inputs inputs) {
    Spelling spelling = table.spelling(id);
    double count = (double) table.frequency(id);
    inputs
        .of(Signal.FREQUENCY)
        .add(count)
        .add(count / (double) vocabulary.total())
        .add((double) vocabulary.total())
        .add(table.documents(id) / Math.min(count, documents));
    inputs
        .of(Signal.AUTHORITY)
        .add(authorities[id] * Math.sqrt((double) vocabulary.total()) / count);
    shape(spelling, inputs);
    inputs
        .add(!table.variants(id).isEmpty())
        .add(share(id, Surroundings.Trait.NOMINAL))
        .add(share(id, Surroundings.Trait.CAPITALIZED));
    inputs
        .of(Signal.DELIMITERS)
        .add(share(id, Surroundings.Trait.OPENED))
        .add(share(id, Surroundings.Trait.CLOSED))
        .add(share(id, Surroundings.Trait.DELIMITED))
        .add((double) surroundings.ofCandidate(id, Surroundings.Trait.DELIMITED))
        .add(share(id, Surroundings.Trait.SET_OFF))
        .add(share(id, Surroundings.Trait.GLOSSED))
        .add(share(id, Surroundings.Trait.ALONE));
    branching(id, nesting.left(), inputs);
    branching(id, nesting.right(), inputs);
    inputs.of(Signal.COHESION).add(spelling.wordCount() == 1 ? -10 : nesting.cohesion(id));
    contrast(spelling, inputs);
    dictionary(id, spelling, inputs);
    int first = spelling.wordId(0);
    int last = spelling.wordId(spelling.wordCount() - 1);
    inputs
        .of(Signal.PARTS)
        .add(count / (double) vocabulary.count(first))
        .add(count / (double) vocabulary.count(last))
        .add(wordShare(first, Surroundings.Trait.OPENED))
        .add(wordShare(first, Surroundings.Trait.CLOSED))
        .add(wordShare(first, Surroundings.Trait.NOMINAL))
        .add(wordShare(last, Surroundings.Trait.OPENED))
        .add(wordShare(last, Surroundings.Trait.CLOSED))
        .add(wordShare(last, Surroundings.Trait.NOMINAL));
  }

  private void shape(Spelling spelling, Inputs inputs) {
    String text = spelling.text();
    int han = 0;
    int digits = 0;
    int capitals = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      han += Characters.isHan(c) ? 1 : 0;
      digits += !Characters.isHan(c) && Character.isDigit(c) ? 1 : 0;
      capitals += !Characters.isHan(c) && Character.isUpperCase(c) ? 1 : 0;
    }
    int last = spelling.wordCount() - 1;
    inputs
        .of(Signal.SHAPE)
        .add(spelling.wordCount())
        .add(text.length())
        .add((double) han / text.length())
        .add((double) digits / text.length())
        .add((double) capitals / text.length())
        .add(text.indexOf('-') > 0)
        .add(vocabulary.word(spelling.wordId(0)).length())
        .add(vocabulary.word(spelling.wordId(last)).length())
        .add(spelling.wordClass(0).ordinal())
        .add(spelling.wordClass(last).ordinal());
  }

  private void branching(int id, Nesting.Side side, Inputs inputs) {
    int shorter = side.shorter(id);
    inputs
        .of(Signal.BRANCHING)
        .add(side.entropy(id))
        .add(side.commonestShare(id))
        .add(side.extensions(id) / (double) table.frequency(id))
        .add(shorter < 0 ? -1 : side.entropy(shorter));
    inputs
        .of(Signal.COHESION)
        .add(shorter < 0 ? -1 : (double) table.frequency(id) / (double) table.frequency(shorter));
  }

  private void contrast(Spelling spelling, Inputs inputs) {
    int words = spelling.wordCount();
    double rarest = Double.MAX_VALUE;
    double commonest = 0;
    double least = Double.MAX_VALUE;
    double most = -Double.MAX_VALUE;
    double sum = 0;
    for (int i = 0; i < words; i++) {
      int word = spelling.wordId(i);
      rarest = Math.min(rarest, profiles.commonness(word));
      commonest = Math.max(commonest, profiles.commonness(word));
      least = Math.min(least, profiles.contrast(word));
      most = Math.max(most, profiles.contrast(word));
      sum += profiles.contrast(word);
    }
    int first = spelling.wordId(0);
    int last = spelling.wordId(words - 1);
    inputs
        .of(Signal.CONTRAST)
        .add(rarest)
        .add(commonest)
        .add(least)
        .add(most)
        .add(sum / words)
        .add(profiles.commonness(first))
        .add(profiles.commonness(last))
        .add(profiles.contrast(first))
        .add(profiles.contrast(last));
  }

  private void dictionary(int id, Spelling spelling, Inputs inputs) {
    DictionaryEntry first = profiles.entry(spelling.wordId(0));
    DictionaryEntry last = profiles.entry(spelling.wordId(spelling.wordCount() - 1));
    inputs
        .of(Signal.DICTIONARY)
        .add(listed[id])
        .add(first.noun())
        .add(first.verb())
        .add(first.adjective())
        .add(first.readings())
        .add((double) first.uses())
        .add(last.noun())
        .add(last.verb())
        .add(last.adjective())
        .add(last.readings())
        .add((double) last.uses())
        .add(Math.max(first.adverb(), last.adverb()));
  }

  /** Whether the dictionary has a short phrase as a whole. */
  private static boolean isListed(Language language, Spelling spelling) {
    return spelling.wordCount() > 1
        && spelling.wordCount() <= 3
        && language.dictionary(Folding.fold(spelling.text())).readings() > 0;
  }

  boolean isListed(int id) {
    return listed[id] > 0
        || (table.spelling(id).wordCount() == 1
            && profiles.entry(table.spelling(id).wordId(0)).readings() > 0);
  }

  double share(int id, Surroundings.Trait trait) {
    return (double) surroundings.ofCandidate(id, trait) / (double) table.frequency(id);
  }

  private double wordShare(int word, Surroundings.Trait trait) {
    return ((double) surroundings.ofWord(word, trait) + 0.5)
        / ((double) vocabulary.count(word) + 1);
  }
}
