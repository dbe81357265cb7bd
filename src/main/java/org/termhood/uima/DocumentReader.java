package org.termhood.uima;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.apache.uima.UimaContext;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.CASException;
import org.apache.uima.cas.impl.CASImpl;
import org.apache.uima.fit.component.CasCollectionReader_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.Progress;
import org.apache.uima.util.ProgressImpl;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.input.Document;
import org.termhood.input.InputFile;
import org.termhood.input.InputFiles;
import org.termhood.input.Part;
import org.termhood.language.Language;
import org.termhood.text.InputException;

/**
 * Reads text, Markdown, HTML, PDF, Word and XMI documents in any encoding. A long text comes as
 * several CASes with one document URI, and a file that cannot be read is passed over with a
 * warning.
 */
@ResourceMetaData(name = "Termhood Document Reader")
@TypeCapability(outputs = "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData")
public class DocumentReader extends CasCollectionReader_ImplBase {
  /** The files and folders to read; a hyphen stands for standard input. */
  public static final String PARAM_SOURCE_LOCATION = ComponentParameters.PARAM_SOURCE_LOCATION;

  @ConfigurationParameter(name = PARAM_SOURCE_LOCATION)
  private String[] sourceLocation;

  /** The language of the documents, zh or en; detected for each document if not given. */
  public static final String PARAM_LANGUAGE = ComponentParameters.PARAM_LANGUAGE;

  @ConfigurationParameter(name = PARAM_LANGUAGE, mandatory = false)
  private @Nullable String language;

  /** The encoding of text, Markdown and HTML files; detected for each file if not given. */
  public static final String PARAM_SOURCE_ENCODING = ComponentParameters.PARAM_SOURCE_ENCODING;

  @ConfigurationParameter(name = PARAM_SOURCE_ENCODING, mandatory = false)
  private @Nullable String sourceEncoding;

  /**
   * The type, such as webanno.custom.Term, whose annotations in XMI are read as term occurrences.
   */
  public static final String PARAM_TERM_TYPE = "termType";

  @ConfigurationParameter(name = PARAM_TERM_TYPE, mandatory = false)
  private @Nullable String termType;

  private final List<String> unreadable = new ArrayList<>();
  private List<InputFile> files = List.of();
  private @Nullable Language givenLanguage;
  private @Nullable Charset encoding;
  private @Nullable Document document;
  private @Nullable Part ahead;
  private int opened;
  private boolean anyRead;

  /** A reader of files that were found before, as two passes over the same inputs need. */
  public static DocumentReader of(
      List<InputFile> files, @Nullable Language language, @Nullable Charset encoding) {
    DocumentReader reader = new DocumentReader();
    reader.files = files;
    reader.givenLanguage = language;
    reader.encoding = encoding;
    try {
      reader.initialize(
          CollectionReaderFactory.createReaderDescription(
              DocumentReader.class,
              (TypeSystemDescription) null,
              PARAM_SOURCE_LOCATION,
              new String[] {"-"}),
          Map.of());
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
    return reader;
  }

  /** Sets {@link #PARAM_TERM_TYPE} before the first document is read. */
  public void setTermType(@Nullable String termType) {
    this.termType = termType;
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    try {
      if (language != null && !language.equals(CAS.DEFAULT_LANGUAGE_NAME)) {
        givenLanguage =
            Language.forCode(language)
                .orElseThrow(
                    () -> new InputException("the language '" + language + "' is not zh or en"));
      }
      if (sourceEncoding != null) {
        encoding = Charset.forName(sourceEncoding);
      }
      if (files.isEmpty()) {
        files = InputFiles.find(List.of(sourceLocation));
      }
    } catch (InputException | IllegalArgumentException e) {
      throw new ResourceInitializationException(e);
    }
  }

  /**
   * Whether a CAS is left to read.
   *
   * @throws InputException if no input at all holds any text that can be read
   */
  @Override
  public boolean hasNext() {
    while (ahead == null && (document != null || opened < files.size())) {
      try {
        if (document == null) {
          document = files.get(opened++).open(encoding);
        }
        ahead = document.next();
      } catch (InputException e) {
        skip(e);
      }
      if (ahead == null) {
        close();
      }
    }
    if (ahead == null && !anyRead) {
      throw nothingReadable();
    }
    return ahead != null;
  }

  @Override
  public void getNext(CAS cas) {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    while (hasNext() && ahead != null) {
      Part part = ahead;
      ahead = null;
      try {
        fill(cas, part, givenLanguage, termType);
        anyRead = true;
        return;
      } catch (InputException e) {
        skip(e);
        empty(cas);
        if (!hasNext()) {
          // A fault in XMI can show only now, when a CAS has already been promised.
          fill(cas, new Part(part.name(), part.uri(), 1, "", false), givenLanguage);
        }
      }
    }
  }

  /** A collection processing engine locks the CAS against this while a reader holds it. */
  private static void empty(CAS cas) {
    ((CASImpl) cas.getLowLevelCAS()).resetNoQuestions();
  }

  /**
   * Puts a part into an empty CAS, with its language and metadata.
   *
   * @param language if null, the one that XMI states, or else the one that is detected
   * @throws InputException if the part is XMI that cannot be loaded
   */
  public static void fill(CAS cas, Part part, @Nullable Language language) {
    fill(cas, part, language, null);
  }

  private static void fill(
      CAS cas, Part part, @Nullable Language language, @Nullable String termType) {
    if (part.xmi()) {
      XmiLoader.load(cas, part, termType);
    } else {
      cas.setDocumentText(part.content());
    }
    Language chosen =
        Optional.ofNullable(language)
            .or(() -> Optional.ofNullable(cas.getDocumentLanguage()).flatMap(Language::forCode))
            .orElseGet(() -> Language.detect(cas.getDocumentText()));
    try {
      JCas jcas = cas.getJCas();
      DocumentMetaData metadata =
          jcas.getDocumentAnnotationFs() instanceof DocumentMetaData own
              ? own
              : DocumentMetaData.create(jcas);
      metadata.setLanguage(chosen.code());
      metadata.setDocumentTitle(part.name());
      metadata.setDocumentUri(part.uri());
      metadata.setDocumentBaseUri(null);
      metadata.setDocumentId(part.id());
    } catch (CASException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A line for each file that was passed over so far, with its name and the cause. */
  public List<String> unreadable() {
    return List.copyOf(unreadable);
  }

  /** The files begun, out of all. A long file gives more than one CAS. */
  @Override
  public Progress[] getProgress() {
    return new Progress[] {new ProgressImpl(opened, files.size(), Progress.ENTITIES)};
  }

  @Override
  public void close() {
    Document open = document;
    document = null;
    if (open != null) {
      open.close();
    }
  }

  private void skip(InputException fault) {
    unreadable.add(String.valueOf(fault.getMessage()));
    getLogger().warn("Passed over {}", fault.getMessage());
  }

  private InputException nothingReadable() {
    if (unreadable.isEmpty()) {
      return new InputException(
          files.size() == 1
              ? files.get(0).name() + ": holds no text"
              : "none of the " + files.size() + " files holds any text");
    }
    return new InputException(
        files.size() == 1
            ? unreadable.get(0)
            : "none of the "
                + files.size()
                + " files holds text that can be read; "
                + unreadable.get(0));
  }
}
