package org.termhood.input;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.termhood.text.InputException;

/**
 * One input in any format, as a series of parts. It needs only a name and a stream of bytes, so it
 * reads from any file system.
 */
public final class Document implements AutoCloseable {
  private final String name;
  private final String uri;
  private final InputStream in;
  private final @Nullable Charset encoding;
  private Format format = Format.TEXT;
  private @Nullable Pieces pieces;
  private int number;

  private interface Pieces {
    @Nullable String next() throws IOException;
  }

  private Document(String name, String uri, InputStream in, @Nullable Charset encoding) {
    this.name = name;
    this.uri = uri;
    this.in = new BufferedInputStream(in);
    this.encoding = encoding;
  }

  /**
   * Opens a document. The stream is closed with it.
   *
   * @param encoding of a text format; detected if null
   */
  public static Document open(String name, String uri, InputStream in, @Nullable Charset encoding) {
    return new Document(name, uri, in, encoding);
  }

  /**
   * The next part that holds any text, or null after the last.
   *
   * @throws InputException if the document cannot be read
   */
  public @Nullable Part next() {
    try {
      if (pieces == null) {
        pieces = begin();
      }
      String piece = pieces.next();
      while (piece != null && piece.isBlank()) {
        piece = pieces.next();
      }
      return piece == null
          ? null
          : new Part(name, uri, ++number, finish(piece), format == Format.XMI);
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  private Pieces begin() throws IOException {
    format = Format.ofBytes(name, in);
    if (format != Format.TEXT) {
      return piecesOf(parse());
    }
    BufferedReader text = TextFile.open(name, in, encoding);
    format = Format.ofText(name, TextFile.peek(text, Format.HEAD));
    if (format == Format.TEXT) {
      return new TextParts(text)::next;
    }
    if (format == Format.XMI) {
      String xmi = XmiFile.checked(name, Limits.readAll(name, text, Limits.XMI_CHARACTERS));
      return () -> number == 0 ? xmi : null;
    }
    String source = Limits.readAll(name, text, Limits.TEXT_CHARACTERS);
    return piecesOf(
        format == Format.MARKDOWN ? Markdown.text(name, source) : Html.text(name, source, format));
  }

  private String parse() throws IOException {
    Prose prose = new Prose(name, format);
    Parsers.parse(name, format, Limits.readAll(name, in), prose);
    String text = format == Format.PDF ? PdfPages.join(prose.text()) : prose.text();
    if (format == Format.PDF && text.chars().noneMatch(Character::isLetter)) {
      throw new InputException(name + ": the PDF holds no text; a scan needs OCR first");
    }
    return text.strip();
  }

  private static Pieces piecesOf(String text) {
    return new TextParts(new StringReader(text))::next;
  }

  private String finish(String piece) {
    return switch (format) {
      case XMI -> piece;
      case TEXT -> Unwrapping.ofPlainText(legalInXml(piece));
      case PDF -> Unwrapping.ofPrint(legalInXml(piece));
      case MARKDOWN -> Unwrapping.ofMarkdown(legalInXml(piece));
      default -> legalInXml(piece);
    };
  }

  /** Replaces each character that XML forbids by one that it allows, so that offsets hold. */
  public static String legalInXml(String text) {
    char[] legal = text.toCharArray();
    boolean changed = false;
    for (int i = 0; i < legal.length; i++) {
      char c = legal[i];
      if (c >= ' ' ? c < Character.MIN_SURROGATE : c == '\n' || c == '\r' || c == '\t') {
        continue;
      }
      if (Character.isSupplementaryCodePoint(Character.codePointAt(legal, i))) {
        i++;
      } else if (c < ' ' || Character.isSurrogate(c) || c >= 0xFFFE) {
        legal[i] = c == '\f' || c == 0x0B ? '\n' : ' ';
        changed = true;
      }
    }
    return changed ? new String(legal) : text;
  }
}
