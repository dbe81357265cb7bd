package org.termhood.output;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.termhood.text.InputException;

/** A form in which a term list or a glossary can be written. */
public enum OutputFormat {
  TSV("tsv"),
  CSV("csv"),
  XLSX("xlsx"),
  /** TBX of 2008, whose root is {@code martif}: the form that most translation tools import. */
  TBX("tbx"),
  /** TBX version 3, of 2019. */
  TBX3,
  JSONL("jsonl", "ndjson"),
  /** One term a line or, for pairs, the same as {@link #OMEGAT}. */
  TXT("txt"),
  OMEGAT("utf8"),
  /** The review page. */
  HTML("html", "htm");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  OutputFormat(String... extensions) {
    this.extensions = List.of(extensions);
  }

  /** Whether it also shows the rows below the cut, and every example and reason. */
  public boolean isReport() {
    return this == HTML;
  }

  /** The format of this name, in any letter case. */
  public static Optional<OutputFormat> named(String name) {
    return Arrays.stream(values()).filter(f -> f.name().equalsIgnoreCase(name)).findFirst();
  }

  /**
   * The format that a file's extension, in any letter case, stands for.
   *
   * @throws InputException if it stands for none
   */
  public static OutputFormat of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    for (OutputFormat format : values()) {
      if (format.extensions.stream().anyMatch(extension -> name.endsWith("." + extension))) {
        return format;
      }
    }
    String known =
        Arrays.stream(values())
            .flatMap(format -> format.extensions.stream().limit(1))
            .collect(Collectors.joining(", .", ".", ""));
    throw new InputException(file + ": unknown output format; end the name with one of " + known);
  }

  /** The name that {@code --format} takes. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
