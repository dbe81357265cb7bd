package org.termhood.memory;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.termhood.language.Language;
import org.termhood.text.InputException;

/** Gettext PO. A fuzzy entry counts as untranslated, as it does for gettext itself. */
final class PoReader implements UnitReader {
  private static final Pattern FIELD =
      Pattern.compile(
          "(msgctxt|msgid|msgid_plural|msgstr(?:\\[\\d+])?)?\\s*\"(.*)\"", Pattern.DOTALL);
  private static final Pattern LANGUAGE = Pattern.compile("(?im)^Language:[ \\t]*([^\\s.@]*)");

  private final String name;
  private final BufferedReader text;
  private @Nullable String ahead;
  private long line;
  private String language = "";

  PoReader(String name, BufferedReader text) throws IOException {
    this.name = name;
    this.text = text;
    advance();
  }

  private void advance() throws IOException {
    String read = text.readLine();
    ahead = read == null ? null : read.strip();
    line++;
  }

  @Override
  public @Nullable Unit next() throws IOException {
    while (ahead != null) {
      boolean fuzzy = skipComments();
      long begins = line;
      Map<String, StringBuilder> fields = fields();
      String id = String.valueOf(fields.getOrDefault("msgid", new StringBuilder()));
      String translation = String.valueOf(fields.getOrDefault("msgstr", new StringBuilder()));
      if (!id.isEmpty()) {
        // The header names only the language of the translations.
        boolean intoChinese = Language.forCode(language).orElse(null) == Language.CHINESE;
        Variant original = new Variant(intoChinese ? Language.ENGLISH.code() : "", id);
        return new Unit(begins, List.of(original, new Variant(language, fuzzy ? "" : translation)));
      }
      Matcher header = LANGUAGE.matcher(translation);
      language = header.find() ? header.group(1) : language;
    }
    return null;
  }

  /** Passes over comments and obsolete entries, and tells whether the next entry is fuzzy. */
  private boolean skipComments() throws IOException {
    boolean fuzzy = false;
    for (; ahead != null && (ahead.isEmpty() || ahead.startsWith("#")); advance()) {
      fuzzy =
          !ahead.startsWith("#~") && (fuzzy || (ahead.startsWith("#,") && ahead.contains("fuzzy")));
    }
    return fuzzy;
  }

  private Map<String, StringBuilder> fields() throws IOException {
    Map<String, StringBuilder> fields = new HashMap<>();
    StringBuilder value = null;
    for (; ahead != null && !ahead.startsWith("#"); advance()) {
      if (ahead.isEmpty()) {
        continue;
      }
      Matcher field = FIELD.matcher(ahead);
      String keyword = field.matches() ? field.group(1) : null;
      if (keyword != null) {
        if (fields.containsKey("msgstr") && !keyword.startsWith("msgstr")) {
          break;
        }
        value = new StringBuilder();
        fields.putIfAbsent(keyword.replace("[0]", ""), value);
      }
      if (value == null || !field.matches()) {
        throw new InputException(name + ":" + line + ": not a PO keyword with a quoted string");
      }
      unescape(field.group(2), value);
    }
    return fields;
  }

  private static void unescape(String quoted, StringBuilder value) {
    for (int i = 0; i < quoted.length(); i++) {
      char c = quoted.charAt(i);
      if (c == '\\' && i + 1 < quoted.length()) {
        c = quoted.charAt(++i);
        c = c == 'n' ? '\n' : "trabfv".indexOf(c) >= 0 ? ' ' : c;
      }
      value.append(c);
    }
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
