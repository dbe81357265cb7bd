package org.termhood.input;

import java.util.Set;
import java.util.regex.Pattern;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/** Collects the running text of XHTML: a paragraph for each block, and no code or navigation. */
final class Prose extends DefaultHandler {
  /** Stands for code within a sentence: the words on its two sides are not one phrase. */
  static final String OMISSION = "…";

  private static final Set<String> INLINE =
      Set.of(
          "a",
          "abbr",
          "acronym",
          "b",
          "bdi",
          "bdo",
          "big",
          "cite",
          "data",
          "del",
          "dfn",
          "em",
          "emphasis",
          "font",
          "hi",
          "i",
          "ins",
          "mark",
          "nobr",
          "q",
          "rb",
          "ruby",
          "s",
          "small",
          "span",
          "strike",
          "strong",
          "sub",
          "sup",
          "time",
          "u",
          "wbr");
  private static final Set<String> INLINE_CODE = Set.of("code", "kbd", "math", "samp", "tt", "var");
  private static final Set<String> UNSEEN =
      Set.of("del", "rp", "rt", "script", "style", "template");
  private static final Set<String> NOT_PROSE =
      Set.of(
          "button",
          "head",
          "iframe",
          "nav",
          "noscript",
          "object",
          "pre",
          "select",
          "svg",
          "textarea",
          "xmp");

  /** Word's paragraph styles, which Tika hands on as classes, and its names for what it adds. */
  private static final Pattern NOT_PROSE_STYLE =
      Pattern.compile(
          "(source_?)?code(_?block)?|html_?preformatted|preformatted_?text|代码块?|header|footer"
              + "|comment|embedded",
          Pattern.CASE_INSENSITIVE);

  private final String name;
  private final Format format;
  private final StringBuilder text = new StringBuilder();
  private int depth;
  private int hiddenFrom = Integer.MAX_VALUE;
  private boolean space;
  private boolean wrap;

  Prose(String name, Format format) {
    this.name = name;
    this.format = format;
  }

  /** The text so far. The pages of a PDF end in a form feed. */
  String text() {
    return text.toString();
  }

  @Override
  public void startElement(String uri, String element, String qualified, Attributes attributes) {
    Limits.checkDepth(name, ++depth);
    if (depth > hiddenFrom) {
      return;
    }
    if (INLINE_CODE.contains(element)) {
      characters(OMISSION.toCharArray(), 0, 1);
    } else if (!UNSEEN.contains(element)) {
      separate(element);
    }
    if (isHidden(element, attributes)) {
      hiddenFrom = depth;
    }
  }

  @Override
  public void endElement(String uri, String element, String qualified) {
    if (depth == hiddenFrom) {
      hiddenFrom = Integer.MAX_VALUE;
    } else if (depth < hiddenFrom && !element.equals("br")) {
      separate(element);
      text.append(format == Format.PDF && element.equals("div") ? "\f" : "");
    }
    depth--;
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    if (depth >= hiddenFrom) {
      return;
    }
    Limits.checkLength(name, text.length() + length, Limits.TEXT_CHARACTERS);
    for (int i = start; i < start + length; i++) {
      char c = characters[i];
      if (isMarkup() && c <= ' ') {
        space = true;
        wrap |= c == '\n' || c == '\r';
      } else if (c != '\u00AD' || format == Format.PDF) {
        appendAfterSpace(c);
      }
    }
  }

  /** Tika sends the line ends of a PDF, and the tabs of a Word document, this way. */
  @Override
  public void ignorableWhitespace(char[] characters, int start, int length) {
    if (!isMarkup()) {
      characters(characters, start, length);
    }
  }

  /** A line end in the source of a page is no space where it falls in Chinese text. */
  private void appendAfterSpace(char c) {
    char last = text.isEmpty() ? '\n' : text.charAt(text.length() - 1);
    if (space && last != '\n' && !(wrap && (Line.isWide(last) || Line.isWide(c)))) {
      text.append(' ');
    }
    space = false;
    wrap = false;
    text.append(c);
  }

  private boolean isHidden(String element, Attributes attributes) {
    String style = attributes.getValue("class");
    return UNSEEN.contains(element)
        || INLINE_CODE.contains(element)
        || NOT_PROSE.contains(element)
        || attributes.getValue("hidden") != null
        || "navigation".equals(attributes.getValue("role"))
        || (!isMarkup() && style != null && NOT_PROSE_STYLE.matcher(style).matches());
  }

  private boolean isMarkup() {
    return format == Format.MARKUP || format == Format.MARKDOWN;
  }

  /** In Markdown an empty line parts the blocks, so that only lines within one can be joined. */
  private void separate(String element) {
    if (!INLINE.contains(element) && !text.isEmpty()) {
      boolean open = text.charAt(text.length() - 1) != '\n';
      text.append(!open ? "" : format == Format.MARKDOWN && !element.equals("br") ? "\n\n" : "\n");
    }
  }
}
