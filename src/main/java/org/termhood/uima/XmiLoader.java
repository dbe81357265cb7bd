package org.termhood.uima;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.Type;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.text.AnnotationFS;
import org.apache.uima.jcas.tcas.DocumentAnnotation;
import org.jspecify.annotations.Nullable;
import org.termhood.input.Part;
import org.termhood.text.InputException;
import org.termhood.type.Candidate;
import org.termhood.type.Delimiter;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Loads another pipeline's XMI, leaving out the types and features that the CAS does not know. */
final class XmiLoader extends XMLFilterImpl {
  private static final Set<String> SPAN_FEATURES = Set.of("xmi:id", "sofa", "begin", "end");

  private final @Nullable String termType;

  private XmiLoader(XMLReader parser, @Nullable String termType) {
    super(parser);
    this.termType = termType;
  }

  /**
   * Fills an empty CAS.
   *
   * @param termType the full or short name of a type whose annotations become term occurrences
   */
  static void load(CAS cas, Part part, @Nullable String termType) {
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setFeature("http://xml.org/sax/features/namespace-prefixes", false);
      XmiLoader loader = new XmiLoader(factory.newSAXParser().getXMLReader(), termType);
      loader.setContentHandler(
          new XmiCasDeserializer(cas.getTypeSystem()).getXmiCasHandler(cas, true));
      loader.parse(new InputSource(new StringReader(part.content())));
    } catch (SAXException | IOException | ParserConfigurationException | RuntimeException e) {
      String cause = String.valueOf(e.getMessage()).strip().replaceAll("\\s+", " ");
      throw new InputException(part.name() + ": not valid XMI (" + cause + ")");
    }
    checkOffsets(cas, part.name());
    // An earlier run's delimiters and candidates would mix with those of this run's method.
    for (Class<?> working : List.of(Delimiter.class, Candidate.class)) {
      Type type = cas.getTypeSystem().getType(working.getName());
      if (type != null) {
        cas.getIndexRepository().removeAllIncludingSubtypes(type);
      }
    }
  }

  private static void checkOffsets(CAS cas, String name) {
    int length = cas.getDocumentText().length();
    for (AnnotationFS span : cas.getAnnotationIndex()) {
      boolean inside =
          span.getBegin() >= 0 && span.getBegin() <= span.getEnd() && span.getEnd() <= length;
      if (!inside && !(span instanceof DocumentAnnotation)) {
        throw new InputException(
            "%s: a %s from %d to %d lies outside the text"
                .formatted(name, span.getType().getShortName(), span.getBegin(), span.getEnd()));
      }
    }
  }

  @Override
  public void startElement(String uri, String element, String qualified, Attributes attributes)
      throws SAXException {
    if (!isTermType(uri, element)) {
      super.startElement(uri, element, qualified, attributes);
      return;
    }
    AttributesImpl span = new AttributesImpl(attributes);
    for (int i = span.getLength() - 1; i >= 0; i--) {
      if (!SPAN_FEATURES.contains(span.getQName(i))) {
        span.removeAttribute(i);
      }
    }
    super.startElement("http:///org/termhood/type.ecore", "TermOccurrence", "TermOccurrence", span);
  }

  /** XMI writes the type a.b.C as the element C in the namespace http:///a/b.ecore. */
  private boolean isTermType(String uri, String element) {
    if (termType == null || !termType.endsWith(element)) {
      return false;
    }
    String space = uri.replaceAll("^http:///|\\.ecore$", "").replace('/', '.');
    return (!uri.isEmpty() && termType.equals(element)) || termType.equals(space + "." + element);
  }
}
