package org.termhood.input;

import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.termhood.text.InputException;

/** Makes sure, without UIMA, that XMI is whole and holds a text. */
final class XmiFile {
  /** XML 1.1 can refer to control characters, which the XMI that we write could not hold. */
  private static final Pattern CONTROL =
      Pattern.compile("&#(?:x0*(?:[1-8BCEFbcef]|1\\p{XDigit})|0*(?:[1-8]|1[124-9]|2\\d|3[01]));");

  private final String name;
  private boolean hasText;

  private XmiFile(String name) {
    this.name = name;
  }

  /** The XMI, fit to be loaded. */
  static String checked(String name, String xmi) {
    String legal = CONTROL.matcher(xmi.stripLeading()).replaceAll(" ");
    XmiFile file = new XmiFile(name);
    Xml.walk(name, "XMI", legal, file::visit);
    if (!file.hasText) {
      throw new InputException(name + ": the XMI has no text in its initial view");
    }
    return legal;
  }

  private void visit(XMLStreamReader xml) {
    if (xml.getEventType() == XMLStreamConstants.DTD) {
      throw new InputException(name + ": XMI may not have a DOCTYPE");
    }
    hasText |=
        xml.isStartElement()
            && xml.getLocalName().equals("Sofa")
            && "_InitialView".equals(xml.getAttributeValue(null, "sofaID"))
            && xml.getAttributeValue(null, "sofaString") != null;
  }
}
