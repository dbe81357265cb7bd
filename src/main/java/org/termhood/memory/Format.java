package org.termhood.memory;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.termhood.input.InputFile;
import org.termhood.input.TextFile;
import org.termhood.text.InputException;

/** The kinds of file that a memory comes in. */
enum Format {
  /** TMX or XLIFF, which the root element tells apart. */
  XML,
  PO,
  TABLE,
  /** One of two line-parallel files. */
  LINES;

  private static final int HEAD = 1 << 16;

  /** By the extension or, where that says nothing, by the first lines. */
  static Format of(InputFile file, @Nullable Charset encoding) {
    String name = file.name().toLowerCase(Locale.ROOT);
    return switch (name.substring(name.lastIndexOf('.') + 1)) {
      case "tmx", "xlf", "xliff", "sdlxliff", "mqxliff", "mxliff", "xml" -> XML;
      case "po", "pot" -> PO;
      case "tsv", "tab", "csv", "xlsx", "xls" -> TABLE;
      default -> ofHead(head(file, encoding));
    };
  }

  private static String head(InputFile file, @Nullable Charset encoding) {
    try (BufferedReader text = TextFile.open(file.name(), file.bytes().get(), encoding)) {
      char[] head = new char[HEAD];
      return new String(head, 0, Math.max(0, text.read(head))).strip();
    } catch (IOException e) {
      throw new InputException(file.name() + ": cannot be read (" + e.getMessage() + ")", e);
    }
  }

  private static Format ofHead(String head) {
    if (head.startsWith("<") && (head.contains("<tmx") || head.contains("<xliff"))) {
      return XML;
    }
    List<String> lines = head.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    if (lines.stream().anyMatch(line -> line.startsWith("msgid \""))) {
      return PO;
    }
    return 2 * lines.stream().filter(line -> line.contains("\t")).count() > lines.size()
        ? TABLE
        : LINES;
  }
}
