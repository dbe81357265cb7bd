package org.termhood.crf.feature;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.chain.Observations;
import org.termhood.language.Language;

/**
 * The default features: the units and their spelling, the words around them, the known terms, and,
 * where the corpus is large enough to tell, termhood and unithood in the corpus.
 */
final class DefaultFeatures implements Features {
  /** A corpus of fewer words is tagged without statistics. */
  private static final int MIN_CORPUS_WORDS = 2000;

  private final Language language;
  private final WordFeatures words;
  private final List<Termhood> termhoods;
  private final @Nullable Phrases phrases;

  DefaultFeatures(List<Sentence> corpus, Language language) {
    this.language = language;
    words = WordFeatures.of(language);
    if (corpus.stream().mapToLong(sentence -> sentence.words().size()).sum() < MIN_CORPUS_WORDS) {
      termhoods = List.of();
      phrases = null;
    } else {
      termhoods = Termhood.of(List.of(Measure.D_FREQ, Measure.D_RANK), corpus, language);
      phrases =
          new Phrases(
              corpus.stream().map(s -> FeatureSet.DEFAULT.units(s, language).stems()).toList(),
              language == Language.CHINESE ? 8 : 4);
    }
  }

  @Override
  public Observations observe(Units units, KnownTerms known) {
    Observations observations = new Observations(units.size());
    observations.constant("bias", 1);
    if (language == Language.CHINESE) {
      Spelling.observeChinese(units, observations);
    } else {
      Spelling.observeEnglish(units, observations);
    }
    words.observe(units, observations);
    observations.beginOptionalGroup();
    known.observe(units, observations);
    observations.beginOptionalGroup();
    for (Termhood termhood : termhoods) {
      String name = termhood.measure().name();
      observations.each(name, units.ofWords(termhood.ofWords(units.sentence()), 0), -1, 0, 1);
      observations.constant(name + " of the sentence", termhood.ofSentence(units.sentence()));
    }
    if (phrases != null) {
      phrases.observe(units.stems(), observations);
    }
    return observations;
  }
}
