package org.termhood.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.termhood.text.InputException;

/** The format of a file. Its first bytes count before its name, which standard input lacks. */
enum Format {
  TEXT,
  MARKDOWN,
  /** HTML, or XML that is read for its text alone. */
  MARKUP,
  XMI,
  PDF,
  /** DOCX, XLSX or PPTX. */
  OFFICE,
  /** DOC, XLS or PPT, or a newer file with a password. */
  OLD_OFFICE,
  RTF;

  /** As much of a file as tells its format. */
  static final int HEAD = 2048;

  /** The binary format of a stream, or else {@code TEXT}. The stream must support marks. */
  static Format ofBytes(String name, InputStream in) throws IOException {
    in.mark(HEAD);
    String head = new String(in.readNBytes(HEAD), StandardCharsets.ISO_8859_1);
    in.reset();
    String extension = extension(name);
    if (head.startsWith("%PDF-") || (extension.equals("pdf") && head.contains("%PDF-"))) {
      return PDF;
    }
    if (head.startsWith("PK\3\4")) {
      return OFFICE;
    }
    if (head.startsWith("\320\317\021\340")) {
      return OLD_OFFICE;
    }
    if (head.startsWith("{\\rtf")) {
      return RTF;
    }
    return switch (extension) {
      case "pdf", "docx", "xlsx", "pptx" ->
          throw new InputException(
              name
                  + (head.isEmpty()
                      ? ": the file is empty"
                      : ": not a "
                          + extension.toUpperCase(Locale.ROOT)
                          + " file, or a damaged one"));
      default -> TEXT;
    };
  }

  /** The format of a text that begins so. */
  static Format ofText(String name, String head) {
    String start = head.stripLeading().toLowerCase(Locale.ROOT);
    if (start.startsWith("<") && start.contains("<xmi:xmi")) {
      return XMI;
    }
    return switch (extension(name)) {
      case "xmi" -> XMI;
      case "md", "markdown", "mdown", "mkd", "mdx", "rmd", "qmd" -> MARKDOWN;
      case "html", "htm", "xhtml", "shtml", "xml" -> MARKUP;
      default ->
          start.startsWith("<!doctype html")
                  || start.startsWith("<html")
                  || start.startsWith("<?xml")
              ? MARKUP
              : TEXT;
    };
  }

  static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }
}
