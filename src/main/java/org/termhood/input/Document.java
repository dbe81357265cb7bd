package org.termhood.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** One input in any format, as a series of parts. It needs only a name and a stream of bytes. */
public final class Document implements AutoCloseable {
  private final String name;
  private final String uri;
  private final Reader text;
  private final TextParts pieces;
  private int number;

  private Document(String name, String uri, Reader text) {
    this.name = name;
    this.uri = uri;
    this.text = text;
    this.pieces = new TextParts(text);
  }

  /**
   * Opens a document. The stream is closed with it.
   *
   * @param encoding of a text format; detected if null
   * @throws org.termhood.text.InputException if the document cannot be read
   */
  public static Document open(String name, String uri, InputStream in, @Nullable Charset encoding) {
    return new Document(name, uri, TextFile.open(name, in, encoding));
  }

  /** The next part that holds any text, or null after the last. */
  public @Nullable Part next() {
    try {
      String piece = pieces.next();
      while (piece != null && piece.isBlank()) {
        piece = pieces.next();
      }
      return piece == null ? null : new Part(name, uri, ++number, legalInXml(piece), false);
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  @Override
  public void close() {
    try {
      text.close();
    } catch (IOException e) {
      throw Faults.unreadable(name, e);
    }
  }

  /** Replaces each character that XML forbids by one that it allows, so that offsets hold. */
  public static String legalInXml(String text) {
    char[] legal = null;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= ' ' ? c < Character.MIN_SURROGATE : c == '\n' || c == '\r' || c == '\t') {
        continue;
      }
      if (Character.isSupplementaryCodePoint(text.codePointAt(i))) {
        i++;
      } else if (c < ' ' || Character.isSurrogate(c) || c >= 0xFFFE) {
        legal = legal == null ? text.toCharArray() : legal;
        legal[i] = c == '\f' || c == 0x0B ? '\n' : ' ';
      }
    }
    return legal == null ? text : new String(legal);
  }
}
