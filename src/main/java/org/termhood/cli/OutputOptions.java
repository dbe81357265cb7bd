package org.termhood.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.glossary.Glossary;
import org.termhood.glossary.TermList;
import org.termhood.output.AtomicFile;
import org.termhood.output.GlossaryFile;
import org.termhood.output.OutputFormat;
import org.termhood.output.StandardOutput;
import org.termhood.output.TermListFile;
import org.termhood.review.Decisions;
import org.termhood.text.InputException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** Where a command's terms or pairs go, in what form, and after which decisions of a reviewer. */
public final class OutputOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Where to write. The extension picks the format: .tsv, .csv, .xlsx, .tbx, .jsonl, .txt, or"
              + " .html for the review page. Default: TSV on standard output.")
  private @Nullable Path out;

  @Option(
      names = "--format",
      paramLabel = "NAME",
      converter = FormatName.class,
      description = "The format, whatever the extension: ${COMPLETION-CANDIDATES}.")
  private @Nullable OutputFormat format;

  @Option(
      names = "--decisions",
      paramLabel = "FILE",
      description =
          "Decisions saved from the review page: what was rejected stays away, and what was accepted"
              + " stays in.")
  private @Nullable Path decisionsFile;

  @Option(names = "--accepted-only", description = "Write only what the decisions accept.")
  private boolean acceptedOnly;

  private @Nullable Decisions decisions;

  /**
   * Fails now, before the work, on all that would fail {@code write} after it.
   *
   * @param inputs every file that the run reads; a folder stands for all files in it
   */
  public void check(Collection<Path> inputs) {
    Path file = file();
    if (file != null) {
      List<Path> read = new ArrayList<>(inputs);
      if (decisionsFile != null) {
        read.add(decisionsFile);
      }
      AtomicFile.check(file, read);
    }
    format();
    if (acceptedOnly && decisionsFile == null) {
      throw new ParameterException(command.commandLine(), "--accepted-only needs --decisions");
    }
    decisions();
  }

  /** Whether the output shows rows below the cut, and every example and reason. */
  public boolean isReport() {
    return format().isReport();
  }

  /** The file that {@code --out} names, or null for standard output. */
  public @Nullable Path file() {
    return out == null || out.toString().equals("-") ? null : out;
  }

  /** The format that {@code --format} or the extension asks for. */
  public OutputFormat format() {
    Path file = file();
    if (format != null) {
      return format;
    }
    try {
      return file == null ? OutputFormat.TSV : OutputFormat.of(file);
    } catch (InputException e) {
      if (file != null && AtomicFile.isStream(file)) {
        return OutputFormat.TSV;
      }
      throw new ParameterException(command.commandLine(), e.getMessage() + ", or give --format", e);
    }
  }

  /** The file that {@code --decisions} names, if any. */
  public @Nullable Path decisionsFile() {
    return decisionsFile;
  }

  /** The reviewer's decisions, or {@link Decisions#NONE}. */
  public Decisions decisions() {
    if (decisions == null) {
      decisions = decisionsFile == null ? Decisions.NONE : Decisions.read(decisionsFile);
    }
    return decisions;
  }

  /** The list as {@link #write(TermList)} will write it. */
  public TermList decided(TermList list) {
    return acceptedOnly ? decisions().onlyAccepted(list) : decisions().apply(list);
  }

  /** The glossary as {@link #write(Glossary)} will write it. */
  public Glossary decided(Glossary glossary) {
    return acceptedOnly ? decisions().onlyAccepted(glossary) : decisions().apply(glossary);
  }

  /** Applies the decisions, writes the list, and returns it as it was written. */
  public TermList write(TermList list) {
    TermList decided = decided(list);
    send(stream -> TermListFile.write(decided, decisions(), format(), stream));
    return decided;
  }

  /** Applies the decisions, writes the glossary, and returns it as it was written. */
  public Glossary write(Glossary glossary) {
    Glossary decided = decided(glossary);
    send(stream -> GlossaryFile.write(decided, decisions(), format(), stream));
    return decided;
  }

  private void send(AtomicFile.Body body) {
    Path file = file();
    if (file == null || file.toString().equals("/dev/stdout")) {
      StandardOutput.write(body);
    } else {
      AtomicFile.write(file, body);
    }
  }

  /** Reads a format's name in any letter case. */
  static final class FormatName implements ITypeConverter<OutputFormat> {
    @Override
    public OutputFormat convert(String name) {
      return OutputFormat.named(name)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "'" + name + "' is not one of " + Arrays.toString(OutputFormat.values())));
    }
  }
}
