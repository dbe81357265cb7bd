package org.termhood.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.termhood.input.InputFile;
import org.termhood.input.InputFiles;
import org.termhood.language.Language;
import org.termhood.uima.DocumentReader;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that reads documents. */
public final class InputOptions {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description =
          "Text, Markdown, HTML, PDF, Word or XMI files, folders of them, or - for standard input.")
  private List<String> inputs;

  @Option(
      names = "--language",
      paramLabel = "zh|en",
      description = "The language. Default: detected for each document.")
  private @Nullable Language language;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = EncodingName.class,
      description = "The encoding of text files, such as GB18030. Default: detected for each file.")
  private @Nullable Charset encoding;

  private @Nullable List<InputFile> found;

  /** A new reader at the first document. Every call reads the same inputs, standard input too. */
  public DocumentReader open() {
    return DocumentReader.of(documents(), language, encoding);
  }

  /** The inputs, sorted by name. */
  public List<InputFile> documents() {
    if (found == null) {
      found = InputFiles.find(inputs);
    }
    return found;
  }

  /** Every file that will be read, none of which an output may replace. */
  public List<Path> files() {
    return documents().stream().map(InputFile::path).filter(Objects::nonNull).toList();
  }

  /** The files and folders as they were given. */
  public List<String> inputs() {
    return List.copyOf(inputs);
  }

  /** The language that was given, if any. */
  public @Nullable Language language() {
    return language;
  }

  /** The encoding that was given, if any. */
  public @Nullable Charset encoding() {
    return encoding;
  }

  /**
   * Names each file that the reader passed over, on standard error.
   *
   * @return whether there was any, so that the command must exit with 1 once its output is written
   */
  public boolean report(DocumentReader reader) {
    return Failure.reportSkipped(reader.unreadable()) != 0;
  }

  /** Gives an unknown encoding a plainer message than Java's. */
  static final class EncodingName implements ITypeConverter<Charset> {
    @Override
    public Charset convert(String name) {
      try {
        return Charset.forName(name);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(
            "'" + name + "' is not an encoding such as UTF-8, GB18030, Big5 or UTF-16LE");
      }
    }
  }
}
