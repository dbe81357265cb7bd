package org.termhood.memory;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** TMX 1.1 to 1.4. The older versions write {@code lang} where 1.4 has {@code xml:lang}. */
record TmxReader(Markup markup) implements UnitReader {

  @Override
  public @Nullable Unit next() {
    while (markup.nextInside(0)) {
      if (markup.element().equals("tu")) {
        return unit();
      }
    }
    return null;
  }

  private Unit unit() {
    long line = markup.line();
    int depth = markup.depth();
    List<Variant> variants = new ArrayList<>();
    String language = "";
    while (markup.nextInside(depth)) {
      if (markup.element().equals("tuv")) {
        language = markup.attribute("lang", "");
      } else if (markup.element().equals("seg")) {
        variants.add(new Variant(language, markup.content()));
      }
    }
    return new Unit(line, variants);
  }

  @Override
  public void close() throws IOException {
    markup.close();
  }
}
