package org.termhood.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.apache.uima.collection.CollectionReader;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.BioFile;
import org.termhood.language.Language;
import org.termhood.uima.Components;
import org.termhood.uima.DocumentReader;
import org.termhood.uima.Pipeline;
import org.termhood.uima.Preprocessing;
import org.termhood.uima.crf.BioReader;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The inputs of the tagger's commands: either documents or {@code .bio} files. */
final class TaggerInputs {
  private final InputOptions options;

  TaggerInputs(InputOptions options, CommandSpec command) {
    this.options = options;
    if (options.inputs().stream().map(BioFile::isNamed).distinct().count() > 1) {
      throw new ParameterException(command.commandLine(), "give .bio files or documents, not both");
    }
  }

  boolean areBio() {
    return BioFile.isNamed(options.inputs().get(0));
  }

  /** Every file that will be read. */
  List<Path> files() {
    return areBio() ? options.inputs().stream().map(Path::of).toList() : options.files();
  }

  /** A new reader at the first input. */
  CollectionReader open(boolean withTerms) {
    return areBio() ? bioReader(files(), withTerms) : options.open();
  }

  /** A reader of these files, in the language and encoding that the user gave. */
  CollectionReader bioReader(List<Path> files, boolean withTerms) {
    Language language = options.language();
    Charset encoding = options.encoding();
    return Components.reader(
        BioReader.class,
        BioReader.PARAM_SOURCE_LOCATION,
        files.stream().map(Path::toString).toArray(String[]::new),
        BioReader.PARAM_READ_TERMS,
        withTerms,
        BioReader.PARAM_LANGUAGE,
        language == null ? null : language.code(),
        BioReader.PARAM_SOURCE_ENCODING,
        encoding == null ? null : encoding.name());
  }

  /** Segments and tags the inputs with their terms, and hands them over in their order. */
  CollectionReader readMarked(@Nullable String termType, Pipeline.Sink sink) {
    CollectionReader reader = open(true);
    if (termType != null && reader instanceof DocumentReader documents) {
      documents.setTermType(termType);
    }
    Analysis.run("Reading", reader, files().size(), Preprocessing.description(), 1, sink);
    return reader;
  }

  /** Names each file that the reader passed over, and returns the exit code. */
  int report(CollectionReader reader) {
    return reader instanceof DocumentReader documents && options.report(documents) ? 1 : 0;
  }
}
