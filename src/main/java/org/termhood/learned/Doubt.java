package org.termhood.learned;

import java.util.regex.Pattern;
import org.termhood.index.Spelling;
import org.termhood.index.Vocabulary;
import org.termhood.language.Language;
import org.termhood.text.Folding;

/**
 * Strings that no glossary wants, however much they behave like terms. Annotated prose has too few
 * of them to learn from, so their price in log odds is fixed here.
 */
enum Doubt {
  NONE(0, ""),
  NUMBERED(-0.5, "it has a number in it"),
  IDENTIFIER(-3, "it looks like a part number, a date or a value"),
  FORMULA(-2.5, "it looks like a piece of a formula or an address"),
  REFERENCE(-2, "it looks like the label of a figure, a table or an article");

  private static final Pattern LABEL =
      Pattern.compile(
          "^([a-z]{1,2})-\\1(?![a-z])|^(附?[图表]|第|figure |fig |table |article |section |chapter )[0-9一二三四五六七八九十]");

  final double price;
  final String detail;

  Doubt(double price, String detail) {
    this.price = price;
    this.detail = detail;
  }

  static Doubt about(Spelling spelling, Vocabulary vocabulary, Language language) {
    String text = spelling.text();
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = Folding.fold(text.charAt(i));
      digits += c >= '0' && c <= '9' ? 1 : 0;
    }
    if (digits >= 3) {
      return IDENTIFIER;
    }
    char first = Folding.fold(text.charAt(0));
    if ((first <= 'z' || "附图表第".indexOf(first) >= 0)
        && LABEL.matcher(Folding.fold(text)).lookingAt()) {
      return REFERENCE;
    }
    for (int i = 0; language == Language.ENGLISH && i < spelling.wordCount(); i++) {
      if (isSymbolic(vocabulary.word(spelling.wordId(i)), text)) {
        return FORMULA;
      }
    }
    return digits > 0 ? NUMBERED : NONE;
  }

  private static boolean isSymbolic(String word, String written) {
    boolean variable =
        word.length() <= 2
            && !word.equals("of")
            && !word.equals("up")
            && !word.equals("'s")
            && written.contains(word);
    return variable
        || word.indexOf('.') > 0
        || word.indexOf('_') > 0
        || word.chars().anyMatch(c -> c >= 'α' && c <= 'ϵ');
  }
}
