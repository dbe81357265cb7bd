package org.termhood.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Iterator;
import org.termhood.glossary.Example;

/**
 * The two versions of TBX-Basic (ISO 30042), which differ in the names of their elements. Neither
 * gets a DOCTYPE, since some readers fail when they cannot fetch the DTD that it names.
 */
enum Tbx {
  VERSION_2008(
      "martif",
      "",
      "<encodingDesc><p type=\"XCSURI\">TBXBasicXCSV02.xcs</p></encodingDesc>",
      "termEntry",
      "langSet",
      "tig"),
  VERSION_3(
      "tbx",
      " style=\"dca\" xmlns=\"urn:iso:std:iso:30042:ed-2\"",
      "",
      "conceptEntry",
      "langSec",
      "termSec");

  private final String root;
  private final String attributes;
  private final String constraints;
  private final String entry;
  private final String section;
  private final String name;

  Tbx(
      String root,
      String attributes,
      String constraints,
      String entry,
      String section,
      String name) {
    this.root = root;
    this.attributes = attributes;
    this.constraints = constraints;
    this.entry = entry;
    this.section = section;
    this.name = name;
  }

  /** The language is that of the source terms, since some tools take the root's for it. */
  void write(String language, Iterator<Concept> concepts, OutputStream stream) throws IOException {
    Writer out = TextTable.writer(stream);
    line(out, 0, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    line(out, 0, "<" + root + " type=\"TBX-Basic\"" + attributes + lang(language) + ">");
    line(out, 1, "<" + root + "Header>");
    line(out, 2, "<fileDesc><sourceDesc><p>Extracted by Termhood</p></sourceDesc></fileDesc>");
    if (!constraints.isEmpty()) {
      line(out, 2, constraints);
    }
    line(out, 1, "</" + root + "Header>");
    line(out, 1, "<text>");
    line(out, 2, "<body>");
    for (int id = 1; concepts.hasNext(); id++) {
      write(concepts.next(), id, out);
    }
    line(out, 2, "</body>");
    line(out, 1, "</text>");
    line(out, 0, "</" + root + ">");
    out.flush();
  }

  private void write(Concept concept, int id, Writer out) throws IOException {
    line(out, 3, "<" + entry + " id=\"c" + id + "\">");
    line(out, 4, "<note>" + text(concept.note()) + "</note>");
    for (Concept.Section language : concept.sections()) {
      line(out, 4, "<" + section + lang(language.language()) + ">");
      for (Concept.Name term : language.names()) {
        write(term, out);
      }
      line(out, 4, "</" + section + ">");
    }
    line(out, 3, "</" + entry + ">");
  }

  private void write(Concept.Name term, Writer out) throws IOException {
    line(out, 5, "<" + name + ">");
    line(out, 6, "<term>" + text(term.text()) + "</term>");
    if (term.type() != null) {
      line(out, 6, "<termNote type=\"termType\">" + term.type() + "</termNote>");
    }
    Example context = term.context();
    if (context != null) {
      line(out, 6, "<descripGrp>");
      line(out, 7, "<descrip type=\"context\">" + text(context.sentence()) + "</descrip>");
      line(out, 7, "<admin type=\"source\">" + text(context.document()) + "</admin>");
      line(out, 6, "</descripGrp>");
    }
    line(out, 5, "</" + name + ">");
  }

  private static String lang(String code) {
    return " xml:lang=\"" + text(code).replace("\"", "&quot;") + "\"";
  }

  private static String text(String text) {
    return Cells.oneLine(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static void line(Writer out, int depth, String xml) throws IOException {
    out.append("  ".repeat(depth)).append(xml).append('\n');
  }
}
