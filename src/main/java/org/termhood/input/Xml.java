package org.termhood.input;

import java.io.StringReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.termhood.text.InputException;

/** Walks XML within the limit of nesting, and never reads a DTD or an entity. */
final class Xml {
  private Xml() {}

  /** Looks at the event that the reader stands on. */
  interface Visitor {
    void visit(XMLStreamReader xml);
  }

  /** Shows every event to the visitor. The kind is the format's name, for messages. */
  static void walk(String name, String kind, String text, Visitor visitor) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text.stripLeading()));
      int depth = 0;
      while (xml.hasNext()) {
        xml.next();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        Limits.checkDepth(name, depth);
        visitor.visit(xml);
      }
    } catch (XMLStreamException e) {
      String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNumber();
      String cause = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "").strip();
      throw new InputException(
          name + line + ": truncated or not valid " + kind + " (" + cause + ")");
    }
  }
}
