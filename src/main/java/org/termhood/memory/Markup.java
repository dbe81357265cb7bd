package org.termhood.memory;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.termhood.text.Characters;
import org.termhood.text.InputException;

/** Walks the elements of a TMX or XLIFF file. Nothing outside the file is ever opened. */
final class Markup implements Closeable {
  private static final int MAX_DEPTH = 500;

  /** Inline elements that hold the codes of the original format, and no text. */
  private static final Set<String> CODES = Set.of("bpt", "ept", "it", "ph", "ut");

  /** Inline elements that stand for something, such as a line break, and so end a word. */
  private static final Set<String> PLACEHOLDERS = Set.of("ph", "x", "cp");

  private final String name;
  private final BufferedReader text;
  private final XMLStreamReader xml;
  private int skippedLines;
  private int depth;

  Markup(String name, BufferedReader text) throws IOException {
    this.name = name;
    this.text = text;
    skipBlankStart();
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
    factory.setProperty("http://java.sun.com/xml/stream/properties/ignore-external-dtd", true);
    factory.setXMLResolver((publicId, systemId, base, namespace) -> InputStream.nullInputStream());
    try {
      xml = factory.createXMLStreamReader(text);
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  private void skipBlankStart() throws IOException {
    text.mark(1);
    for (int c = text.read(); c >= 0 && Character.isWhitespace(c); c = text.read()) {
      skippedLines += c == '\n' ? 1 : 0;
      text.mark(1);
    }
    text.reset();
  }

  /** Moves to the next element inside the one at the given depth; false at that one's end. */
  boolean nextInside(int outer) {
    while (depth >= outer && xml.getEventType() != XMLStreamConstants.END_DOCUMENT) {
      if (advance() == XMLStreamConstants.START_ELEMENT) {
        return true;
      }
    }
    return false;
  }

  int depth() {
    return depth;
  }

  long line() {
    return (long) skippedLines + xml.getLocation().getLineNumber();
  }

  String element() {
    return xml.getLocalName();
  }

  /** An attribute of the current element, whatever its prefix, or else the fallback. */
  String attribute(String localName, String fallback) {
    String value = xml.getAttributeValue(null, localName);
    return value == null ? fallback : value;
  }

  /** Reads to the end of the current element, and gives its text without the inline codes. */
  String content() {
    StringBuilder content = new StringBuilder();
    int outer = depth;
    int code = Integer.MAX_VALUE;
    boolean apart = false;
    while (depth >= outer) {
      int event = advance();
      if (depth < code) {
        code = Integer.MAX_VALUE;
      }
      if (event == XMLStreamConstants.START_ELEMENT) {
        code = CODES.contains(element()) ? Math.min(code, depth) : code;
        apart |= PLACEHOLDERS.contains(element());
      } else if (event == XMLStreamConstants.ENTITY_REFERENCE) {
        apart = true;
      } else if (isText(event) && depth < code && content.length() <= 2 * SentencePair.MAX_LENGTH) {
        int joint = content.length();
        content.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
        if (apart && joint < content.length() && Characters.splitsWord(content, joint)) {
          content.insert(joint, ' ');
        }
        apart = false;
      }
    }
    return content.toString();
  }

  private static boolean isText(int event) {
    return event == XMLStreamConstants.CHARACTERS
        || event == XMLStreamConstants.CDATA
        || event == XMLStreamConstants.SPACE;
  }

  private int advance() {
    try {
      int event = xml.next();
      depth += event == XMLStreamConstants.START_ELEMENT ? 1 : 0;
      depth -= event == XMLStreamConstants.END_ELEMENT ? 1 : 0;
      if (depth > MAX_DEPTH) {
        throw new InputException(
            name + ":" + line() + ": elements nest deeper than the limit of " + MAX_DEPTH);
      }
      return event;
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  private InputException malformed(XMLStreamException e) {
    String where =
        e.getLocation() == null ? "" : ":" + (skippedLines + e.getLocation().getLineNumber());
    String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError.*?Message: ", "");
    return new InputException(name + where + ": not well-formed XML (" + cause + ")", e);
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
