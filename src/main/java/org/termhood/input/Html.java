package org.termhood.input;

import org.apache.tika.detect.OverrideEncodingDetector;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.parser.ParseContext;
import org.apache.tika.parser.html.HtmlMapper;
import org.apache.tika.parser.html.IdentityHtmlMapper;
import org.apache.tika.parser.html.JSoupParser;
import org.xml.sax.SAXException;

/** The prose of a web page. */
final class Html {
  private Html() {}

  /** Parses text that is already decoded; the format says where it came from. */
  static String text(String name, String html, Format format) {
    ParseContext context = new ParseContext();
    context.set(HtmlMapper.class, IdentityHtmlMapper.INSTANCE);
    Prose prose = new Prose(name, format);
    try {
      new JSoupParser(new OverrideEncodingDetector())
          .parseString(html, prose, new Metadata(), context);
    } catch (SAXException | RuntimeException e) {
      throw Faults.of(name, "not valid HTML", e);
    }
    return prose.text();
  }
}
