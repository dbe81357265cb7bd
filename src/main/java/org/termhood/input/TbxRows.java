package org.termhood.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;
import org.termhood.input.Table.Row;
import org.termhood.language.Language;
import org.termhood.text.InputException;

/** A termbase in TBX 2008 or TBX 3, as a table with a source and a target column. */
final class TbxRows {
  private static final Set<String> ROOTS = Set.of("martif", "tbx");

  private final String name;
  private final List<Map<String, List<String>>> entries = new ArrayList<>();
  private final Set<String> languages = new LinkedHashSet<>();
  private @Nullable String mainLanguage;
  private String language = "";
  private @Nullable StringBuilder term;

  private TbxRows(String name) {
    this.name = name;
  }

  /** Whether a file that begins so is XML, and so must be TBX to be a word list. */
  static boolean isXml(String text) {
    return Pattern.compile("\\s*<(\\?xml|!DOCTYPE|martif|tbx)\\b").matcher(text).lookingAt();
  }

  /** A header, then a row for each pairing of an entry's terms. */
  static List<Row> read(String name, String text) {
    TbxRows tbx = new TbxRows(name);
    Xml.walk(name, "TBX", text, tbx::visit);
    return tbx.rows();
  }

  private void visit(XMLStreamReader xml) {
    if (xml.isStartElement()) {
      start(xml.getLocalName(), xml);
    } else if (term != null && xml.isCharacters()) {
      term.append(xml.getText());
    } else if (term != null && xml.isEndElement() && xml.getLocalName().equals("term")) {
      languages.add(language);
      entries
          .get(entries.size() - 1)
          .computeIfAbsent(language, code -> new ArrayList<>())
          .add(term.toString().replaceAll("\\s+", " "));
      term = null;
    }
  }

  private void start(String element, XMLStreamReader xml) {
    if (mainLanguage == null) {
      if (!ROOTS.contains(element)) {
        throw new InputException(name + ": XML with the root <" + element + ">, which is not TBX");
      }
      mainLanguage = languageOf(xml);
    }
    switch (element) {
      case "termEntry", "conceptEntry" -> entries.add(new LinkedHashMap<>());
      case "langSet", "langSec" -> language = languageOf(xml);
      case "term" -> term = entries.isEmpty() ? null : new StringBuilder();
      default -> {}
    }
  }

  private static String languageOf(XMLStreamReader xml) {
    String code = xml.getAttributeValue(null, "lang");
    return code == null ? "" : Language.forCode(code).map(Language::code).orElse(code);
  }

  /** Chinese and English count before other languages, and the termbase's own is the source. */
  private List<Row> rows() {
    List<String> sides = new ArrayList<>(languages);
    if (sides.stream().anyMatch(code -> Language.forCode(code).isPresent())) {
      sides.removeIf(code -> Language.forCode(code).isEmpty());
    }
    if (mainLanguage != null && sides.remove(mainLanguage)) {
      sides.add(0, mainLanguage);
    }
    List<Row> rows = new ArrayList<>(List.of(new Row(1, List.of("source", "target"))));
    for (Map<String, List<String>> entry : entries) {
      for (String source : terms(entry, sides, 0)) {
        for (String target : terms(entry, sides, 1)) {
          rows.add(new Row(rows.size() + 1, List.of(source, target)));
        }
      }
    }
    return rows;
  }

  private static List<String> terms(Map<String, List<String>> entry, List<String> sides, int side) {
    return side < sides.size() ? entry.getOrDefault(sides.get(side), List.of("")) : List.of("");
  }
}
