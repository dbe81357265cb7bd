package org.termhood.crf.feature;

import static org.termhood.crf.feature.Measure.D_FREQ;
import static org.termhood.crf.feature.Measure.D_RANK;
import static org.termhood.crf.feature.Measure.FREQ_B;
import static org.termhood.crf.feature.Measure.FREQ_D;
import static org.termhood.crf.feature.Measure.INTENSIFIED_D_RANK;
import static org.termhood.crf.feature.Measure.RANK_B;
import static org.termhood.crf.feature.Measure.RANK_D;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.termhood.crf.chain.Labels;
import org.termhood.crf.chain.Pace;
import org.termhood.crf.feature.Units.Grain;
import org.termhood.language.Language;
import org.termhood.text.Names;

/** The named feature sets: the default, each row of Zhang and Wu's table, and all their sixteen. */
public enum FeatureSet {
  DEFAULT(false),
  NO_TERMHOOD(false),
  FREQ_DIFF(false, D_FREQ),
  RANK_DIFF(false, D_RANK),
  RANK_DIFF_INTENSIFIED(false, INTENSIFIED_D_RANK),
  FREQ_DIFF_SENTENCE(true, D_FREQ),
  MULTI_LEVEL(true, D_FREQ, D_RANK),
  SIXTEEN(true, FREQ_D, FREQ_B, RANK_D, RANK_B, D_FREQ, D_RANK);

  private final boolean sentenceLevel;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Measure> measures;

  FeatureSet(boolean sentenceLevel, Measure... measures) {
    this.sentenceLevel = sentenceLevel;
    this.measures = List.of(measures);
  }

  /** The set with this name. */
  public static Optional<FeatureSet> named(String name) {
    return Arrays.stream(values()).filter(set -> set.toString().equalsIgnoreCase(name)).findFirst();
  }

  /** The labels that the tagger gives to units. */
  public Labels labels() {
    return this == DEFAULT ? Labels.BIOES : Labels.BIO;
  }

  /** The pace at which these features did best on held-out training data. */
  public Pace pace() {
    return this == DEFAULT ? new Pace(0.025f, 0.45f) : new Pace(0.3f, 0.1f);
  }

  /** Cuts a sentence into the stretches that get a label: for the paper's sets, its words. */
  public Units units(Sentence sentence, Language language) {
    Grain fine = language == Language.CHINESE ? Grain.CHARACTERS : Grain.RUNS;
    return new Units(sentence, this == DEFAULT ? fine : Grain.WORDS);
  }

  /** Reads the statistics of the corpus that is to be tagged or trained on. */
  public Features on(List<Sentence> corpus, Language language) {
    return this == DEFAULT
        ? new DefaultFeatures(corpus, language)
        : new PaperFeatures(Termhood.of(measures, corpus, language), sentenceLevel);
  }

  /** The name on the command line and in a model file. */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
