package org.termhood.memory;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.termhood.input.InputFile;
import org.termhood.input.Table;
import org.termhood.input.TextFile;
import org.termhood.text.InputException;

/**
 * One memory: a file, or two line-parallel files. An {@link InputFile} is a name and a way to open
 * its bytes, so the file system does not matter.
 *
 * @param partner the second of two line-parallel files
 */
public record MemoryFile(InputFile file, @Nullable InputFile partner) {
  private static final Pattern LANGUAGE_MARK =
      Pattern.compile(
          "(?i)(?<![a-z])(zh|zho|chi|cn|chinese|en|eng|english|src|tgt|trg|source|target)"
              + "([-_](cn|tw|hk|sg|hans|hant|us|gb))*(?![a-z])|中文|英文");

  /**
   * The memories among some files. Two plain files go together if they are the only two, or if
   * their names differ only in a language code.
   *
   * @param faults is told of each file that cannot be a memory
   */
  public static List<MemoryFile> among(
      List<InputFile> files, @Nullable Charset encoding, Consumer<InputException> faults) {
    List<MemoryFile> memories = new ArrayList<>();
    List<InputFile> plain = new ArrayList<>();
    for (InputFile file : files) {
      try {
        if (Format.of(file, encoding) == Format.LINES) {
          plain.add(file);
        } else {
          memories.add(new MemoryFile(file, null));
        }
      } catch (InputException e) {
        faults.accept(e);
      }
    }
    Map<String, List<InputFile>> partners = new LinkedHashMap<>();
    for (InputFile file : plain) {
      String stem = plain.size() == 2 ? "" : LANGUAGE_MARK.matcher(file.name()).replaceAll("");
      partners.computeIfAbsent(stem, key -> new ArrayList<>()).add(file);
    }
    for (List<InputFile> group : partners.values()) {
      if (group.size() == 2) {
        memories.add(new MemoryFile(group.get(0), group.get(1)));
      } else {
        group.forEach(file -> faults.accept(alone(file)));
      }
    }
    return memories;
  }

  private static InputException alone(InputFile file) {
    return new InputException(
        file.name()
            + ": not TMX, XLIFF, PO or a table, and there is no one line-parallel file to go with"
            + " it, as corpus.en goes with corpus.zh");
  }

  /** What the examples and the reports call it. */
  public String name() {
    return file.name();
  }

  /**
   * Begins to read.
   *
   * @param encoding detected if null
   */
  public Memory open(Direction direction, @Nullable Charset encoding) {
    try {
      return new Memory(name(), units(encoding), direction);
    } catch (IOException e) {
      throw Memory.unreadable(name(), e);
    }
  }

  private UnitReader units(@Nullable Charset encoding) throws IOException {
    if (partner != null) {
      return new LineReader(file, partner, encoding);
    }
    Format format = Format.of(file, encoding);
    InputStream in = file.bytes().get();
    try {
      return switch (format) {
        case XML -> xml(TextFile.open(name(), in, encoding));
        case PO -> new PoReader(name(), TextFile.open(name(), in, encoding));
        case TABLE -> new TableReader(name(), Table.stream(name(), in, encoding));
        case LINES -> throw alone(file);
      };
    } catch (InputException | IOException e) {
      in.close();
      throw e;
    }
  }

  private UnitReader xml(BufferedReader text) throws IOException {
    Markup markup = new Markup(name(), text);
    String root = markup.nextInside(0) ? markup.element() : "";
    return switch (root) {
      case "tmx" -> new TmxReader(markup);
      case "xliff" -> new XliffReader(markup);
      default ->
          throw new InputException(
              name() + ": neither TMX nor XLIFF; its root element is <" + root + ">");
    };
  }
}
