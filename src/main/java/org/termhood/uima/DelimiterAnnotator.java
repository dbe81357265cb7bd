package org.termhood.uima;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.Delimiters;
import org.termhood.input.TermFile;
import org.termhood.language.Language;
import org.termhood.language.Segmentation;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.type.Delimiter;

/** Marks delimiters: punctuation, and the listed words that stand beside terms. */
@ResourceMetaData(name = "Delimiter Annotator")
@TypeCapability(
    inputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN},
    outputs = "org.termhood.type.Delimiter")
public class DelimiterAnnotator extends JCasAnnotator_ImplBase {
  /** The value of {@link #PARAM_DELIMITERS_LOCATION} that selects the bundled stop words. */
  public static final String STOP_WORDS = "stop-words";

  /**
   * A list of delimiters, or "stop-words" for the bundled function words alone. The default is the
   * bundled list of the document's language.
   */
  public static final String PARAM_DELIMITERS_LOCATION = "delimitersLocation";

  @ConfigurationParameter(name = PARAM_DELIMITERS_LOCATION, mandatory = false)
  private @Nullable String delimitersLocation;

  /** Match raw characters, as the paper does, and not whole tokens. No segmenter is needed then. */
  public static final String PARAM_MATCH_CHARACTERS = "matchCharacters";

  @ConfigurationParameter(name = PARAM_MATCH_CHARACTERS, defaultValue = "false")
  private boolean matchCharacters;

  private final Map<Language, Delimiters> lists = new EnumMap<>(Language.class);

  @Override
  public void process(JCas jcas) {
    Language language = Passages.language(jcas);
    Passage passage =
        matchCharacters
            ? Segmentation.characters(language, Passages.text(jcas))
            : Passages.untagged(jcas);
    for (Span span : lists.computeIfAbsent(language, this::list).find(passage)) {
      new Delimiter(jcas, span.begin(), span.end()).addToIndexes();
    }
  }

  private Delimiters list(Language language) {
    if (delimitersLocation == null) {
      return new Delimiters(language.delimiters());
    }
    return new Delimiters(
        delimitersLocation.equals(STOP_WORDS)
            ? language.stopWords()
            : TermFile.read(Path.of(delimitersLocation)));
  }
}
