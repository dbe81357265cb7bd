package org.termhood.memory;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * XLIFF 1.2, whose unit is a {@code trans-unit}, and XLIFF 2, whose unit is a {@code segment}.
 * Suggested translations, which lie deeper or elsewhere, are not read.
 */
final class XliffReader implements UnitReader {
  private final Markup markup;
  private String source;
  private String target;

  /** Begins at the root element. */
  XliffReader(Markup markup) {
    this.markup = markup;
    source = markup.attribute("srcLang", "");
    target = markup.attribute("trgLang", "");
  }

  @Override
  public @Nullable Unit next() {
    while (markup.nextInside(0)) {
      String element = markup.element();
      if (element.equals("file") && !markup.attribute("source-language", "").isEmpty()) {
        source = markup.attribute("source-language", "");
        target = markup.attribute("target-language", "");
      } else if (element.equals("trans-unit") || element.equals("segment")) {
        return unit();
      }
    }
    return null;
  }

  private Unit unit() {
    long line = markup.line();
    int depth = markup.depth();
    List<Variant> variants = new ArrayList<>();
    while (markup.nextInside(depth)) {
      boolean isSource = markup.element().equals("source");
      if (markup.depth() == depth + 1 && (isSource || markup.element().equals("target"))) {
        variants.add(
            new Variant(markup.attribute("lang", isSource ? source : target), markup.content()));
      }
    }
    return new Unit(line, variants);
  }

  @Override
  public void close() throws IOException {
    markup.close();
  }
}
