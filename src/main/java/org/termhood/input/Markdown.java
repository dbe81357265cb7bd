package org.termhood.input;

import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.front.matter.YamlFrontMatterExtension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The prose of a Markdown file. It goes by way of HTML, since Markdown may hold any. */
final class Markdown {
  private static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.create(), YamlFrontMatterExtension.create());
  private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(EXTENSIONS).softbreak("<br>").build();

  /** TeX between dollar signs. Prices do not match: "$5 or $6" has a space before its second. */
  private static final Pattern FORMULA =
      Pattern.compile(
          "\\$\\$[^$]{1,4000}+\\$\\$|\\$(?![\\s\\d]\\d*[^^_$\\\\\\d])[^$\n。，]{1,300}+(?<!\\s)\\$(?!\\d)");

  private Markdown() {}

  static String text(String name, String markdown) {
    String html;
    try {
      html = RENDERER.render(PARSER.parse(markdown));
    } catch (IllegalArgumentException e) {
      throw Faults.of(name, "past a limit of the Markdown parser", e);
    }
    return FORMULA.matcher(Html.text(name, html, Format.MARKDOWN)).replaceAll(Prose.OMISSION);
  }
}
