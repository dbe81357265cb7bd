package org.termhood.uima.crf;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.fit.component.JCasCollectionReader_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.Progress;
import org.apache.uima.util.ProgressImpl;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.BioFile;
import org.termhood.crf.BioText;
import org.termhood.language.Language;
import org.termhood.text.InputException;
import org.termhood.text.Span;
import org.termhood.type.TermOccurrence;
import org.termhood.uima.DkproTypes;

/**
 * Reads each .bio file into a CAS, with its sentences and its terms. Rows of words become tokens;
 * rows of characters are left to a segmenter.
 */
@ResourceMetaData(name = "BIO Reader")
@TypeCapability(
    outputs = {DkproTypes.METADATA, DkproTypes.SENTENCE, DkproTypes.TOKEN, CrfTagger.TERM})
public class BioReader extends JCasCollectionReader_ImplBase {
  /** The files to read. */
  public static final String PARAM_SOURCE_LOCATION = ComponentParameters.PARAM_SOURCE_LOCATION;

  @ConfigurationParameter(name = PARAM_SOURCE_LOCATION)
  private String[] sourceLocation;

  /** The language of the files, zh or en; detected for each file if not given. */
  public static final String PARAM_LANGUAGE = ComponentParameters.PARAM_LANGUAGE;

  @ConfigurationParameter(name = PARAM_LANGUAGE, mandatory = false)
  private @Nullable String language;

  /** The encoding of the files; detected for each file if not given. */
  public static final String PARAM_SOURCE_ENCODING = ComponentParameters.PARAM_SOURCE_ENCODING;

  @ConfigurationParameter(name = PARAM_SOURCE_ENCODING, mandatory = false)
  private @Nullable String sourceEncoding;

  /** Whether to read the labels as terms. If not, rows need no labels. */
  public static final String PARAM_READ_TERMS = "readTerms";

  @ConfigurationParameter(name = PARAM_READ_TERMS, defaultValue = "true")
  private boolean readTerms;

  private int done;

  @Override
  public boolean hasNext() {
    return done < sourceLocation.length;
  }

  @Override
  public void getNext(JCas jcas) {
    Path path = Path.of(sourceLocation[done++]);
    BioFile file =
        BioFile.read(
            path, sourceEncoding == null ? null : Charset.forName(sourceEncoding), readTerms);
    BioText text = BioText.of(file, givenLanguage());
    DocumentMetaData metadata = DocumentMetaData.create(jcas);
    jcas.setDocumentText(text.text());
    jcas.setDocumentLanguage(text.language().code());
    metadata.setDocumentTitle(path.toString());
    metadata.setDocumentUri(path.toUri().toString());
    metadata.setDocumentId(String.valueOf(path.getFileName()));
    for (Span span : trimmed(text, text.sentences())) {
      new Sentence(jcas, span.begin(), span.end()).addToIndexes();
    }
    for (Span span : trimmed(text, text.wordRows() ? text.rows() : List.of())) {
      new Token(jcas, span.begin(), span.end()).addToIndexes();
    }
    List<Span> terms = readTerms ? file.terms() : List.of();
    for (Span span : trimmed(text, terms.stream().map(text::characters).toList())) {
      TermOccurrence term = new TermOccurrence(jcas, span.begin(), span.end());
      term.setTerm(term.getCoveredText());
      term.addToIndexes();
    }
  }

  private @Nullable Language givenLanguage() {
    return language == null
        ? null
        : Language.forCode(language)
            .orElseThrow(
                () -> new InputException("the language '" + language + "' is not zh or en"));
  }

  private static List<Span> trimmed(BioText text, List<Span> spans) {
    List<Span> trimmed = new ArrayList<>();
    spans.forEach(span -> Span.addTrimmed(text.text(), span.begin(), span.end(), trimmed));
    return trimmed;
  }

  @Override
  public Progress[] getProgress() {
    return new Progress[] {new ProgressImpl(done, sourceLocation.length, Progress.ENTITIES)};
  }
}
