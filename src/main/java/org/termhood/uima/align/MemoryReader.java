package org.termhood.uima.align;

import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.uima.UimaContext;
import org.apache.uima.cas.CASException;
import org.apache.uima.collection.CollectionException;
import org.apache.uima.fit.component.JCasCollectionReader_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.SofaCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.util.Progress;
import org.apache.uima.util.ProgressImpl;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.input.InputFile;
import org.termhood.input.InputFiles;
import org.termhood.memory.Direction;
import org.termhood.memory.Memory;
import org.termhood.memory.MemoryFile;
import org.termhood.memory.PairBatch;
import org.termhood.text.InputException;
import org.termhood.uima.DkproTypes;

/**
 * Reads TMX, XLIFF, PO, TSV, CSV, XLSX and line-parallel files into aligned CASes of up to 200
 * sentence pairs. Of several memories, one that cannot be read is passed over with a warning.
 */
@ResourceMetaData(name = "Translation Memory Reader")
@SofaCapability(outputSofas = {AlignedCas.SOURCE_VIEW, AlignedCas.TARGET_VIEW})
@TypeCapability(outputs = {DkproTypes.METADATA, AlignedCas.SEGMENT, AlignedCas.SEGMENT_LINK})
public class MemoryReader extends JCasCollectionReader_ImplBase {
  /** The files and folders to read; a hyphen stands for standard input. */
  public static final String PARAM_SOURCE_LOCATION = ComponentParameters.PARAM_SOURCE_LOCATION;

  @ConfigurationParameter(name = PARAM_SOURCE_LOCATION)
  private String[] sourceLocation;

  /**
   * The language of the source view, with or without a region. The default is zh, unless the target
   * is.
   */
  public static final String PARAM_SOURCE_LANGUAGE = "sourceLanguage";

  @ConfigurationParameter(name = PARAM_SOURCE_LANGUAGE, mandatory = false)
  private @Nullable String sourceLanguage;

  /** The language of the target view. The default is the other of zh and en. */
  public static final String PARAM_TARGET_LANGUAGE = "targetLanguage";

  @ConfigurationParameter(name = PARAM_TARGET_LANGUAGE, mandatory = false)
  private @Nullable String targetLanguage;

  /** The encoding of the files; detected for each file if not given. */
  public static final String PARAM_SOURCE_ENCODING = ComponentParameters.PARAM_SOURCE_ENCODING;

  @ConfigurationParameter(name = PARAM_SOURCE_ENCODING, mandatory = false)
  private @Nullable String sourceEncoding;

  private final Deque<MemoryFile> waiting = new ArrayDeque<>();
  private final List<String> unreadable = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private List<InputFile> files = List.of();
  private Direction direction;
  private @Nullable Charset encoding;
  private @Nullable Memory memory;
  private @Nullable PairBatch ahead;
  private int memories;
  private long pairs;

  /** A reader of files that were found before. */
  public static MemoryReader of(
      List<InputFile> files, Direction direction, @Nullable Charset encoding) {
    MemoryReader reader = new MemoryReader();
    reader.files = files;
    reader.encoding = encoding;
    try {
      reader.initialize(
          CollectionReaderFactory.createReaderDescription(
              MemoryReader.class,
              AlignedCas.types(),
              PARAM_SOURCE_LOCATION,
              new String[] {"-"},
              PARAM_SOURCE_LANGUAGE,
              direction.sourceCode(),
              PARAM_TARGET_LANGUAGE,
              direction.targetCode()),
          Map.of());
    } catch (ResourceInitializationException e) {
      throw new IllegalStateException(e);
    }
    return reader;
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    try {
      direction = Direction.of(sourceLanguage, targetLanguage);
      if (sourceEncoding != null) {
        encoding = Charset.forName(sourceEncoding);
      }
      if (files.isEmpty()) {
        files = InputFiles.find(List.of(sourceLocation));
      }
      waiting.addAll(MemoryFile.among(files, encoding, fault -> skip(fault, "")));
      memories = waiting.size();
    } catch (InputException | IllegalArgumentException e) {
      throw new ResourceInitializationException(e);
    }
  }

  /**
   * Whether a CAS is left to read.
   *
   * @throws InputException if no memory can be read to its end
   */
  @Override
  public boolean hasNext() {
    while (ahead == null && (memory != null || !waiting.isEmpty())) {
      boolean begun = memory != null;
      try {
        if (memory == null) {
          memory = waiting.remove().open(direction, encoding);
        }
        ahead = memory.next();
        if (ahead == null) {
          notes.addAll(memory.notes());
          close();
        }
      } catch (InputException e) {
        close();
        skip(e, begun && memories > 1 ? "the rest of " : "");
        if (memories == 1) {
          throw e;
        }
      }
    }
    if (ahead == null && pairs == 0) {
      String others = unreadable.size() > 1 ? "none of the files holds sentence pairs; " : "";
      throw new InputException(others + unreadable.get(0));
    }
    return ahead != null;
  }

  @Override
  public void getNext(JCas jcas) throws CollectionException {
    if (!hasNext() || ahead == null) {
      throw new NoSuchElementException();
    }
    try {
      AlignedCas.fill(jcas, ahead);
    } catch (CASException e) {
      throw new CollectionException(e);
    }
    pairs += ahead.pairs().size();
    ahead = null;
  }

  /** The number of sentence pairs read so far. */
  public long pairs() {
    return pairs;
  }

  /** A line for each file that was passed over so far, with its name and the cause. */
  public List<String> unreadable() {
    return List.copyOf(unreadable);
  }

  /** Lines that count the units which were left out of the files read so far. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  /** The memories begun, out of all. */
  @Override
  public Progress[] getProgress() {
    return new Progress[] {
      new ProgressImpl(memories - waiting.size(), memories, Progress.ENTITIES)
    };
  }

  @Override
  public void close() {
    Memory open = memory;
    memory = null;
    if (open != null) {
      open.close();
    }
  }

  private void skip(InputException fault, String part) {
    unreadable.add(part + fault.getMessage());
    getLogger().warn("Passed over {}{}", part, fault.getMessage());
  }
}
