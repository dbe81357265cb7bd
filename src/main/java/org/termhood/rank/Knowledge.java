package org.termhood.rank;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.termhood.language.Frequencies;
import org.termhood.language.Language;
import org.termhood.text.Lexicon;

/**
 * What the user knows beside the corpus.
 *
 * @param lexicon terms of the domain
 * @param accepted candidates that a reviewer kept
 * @param rejected candidates that a reviewer threw out
 * @param backgrounds general-language frequencies, for the languages in which they replace the
 *     bundled ones
 */
public record Knowledge(
    Lexicon lexicon, Lexicon accepted, Lexicon rejected, Map<Language, Frequencies> backgrounds) {

  public static final Knowledge NONE = of(Lexicon.EMPTY);

  /** A lexicon and nothing else. */
  public static Knowledge of(Lexicon lexicon) {
    return new Knowledge(lexicon, Lexicon.EMPTY, Lexicon.EMPTY, Map.of());
  }

  /** The general-language frequencies to compare with. */
  public Frequencies background(Language language) {
    Frequencies own = backgrounds.get(language);
    return own != null ? own : language.background();
  }

  /** Whether the candidate with this fingerprint is known to be a term. */
  public boolean isTerm(long fingerprint) {
    return (lexicon.contains(fingerprint) || accepted.contains(fingerprint))
        && !rejected.contains(fingerprint);
  }

  /** The lexicon and the accepted terms. */
  public List<String> terms() {
    return Stream.concat(lexicon.entries().stream(), accepted.entries().stream()).toList();
  }
}
