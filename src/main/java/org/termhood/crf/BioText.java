package org.termhood.crf;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.feature.Units;
import org.termhood.language.Language;
import org.termhood.text.Characters;
import org.termhood.text.Span;

/**
 * The rows of a {@code .bio} file as running text, with a sentence on each line.
 *
 * @param rows where each row stands in the text
 * @param wordRows whether the rows are words; if not, they are characters that await a segmenter
 */
public record BioText(
    String text, Language language, List<Span> rows, List<Span> sentences, boolean wordRows) {

  /** A longer sentence is cut, since the English tagger's time grows with the square of it. */
  private static final int MAX_ROWS = 1000;

  /** The text of a file in the given language or, if none is given, in the one it shows. */
  public static BioText of(BioFile file, @Nullable Language given) {
    List<String> units = file.units();
    boolean characters = units.stream().allMatch(BioText::isCharacter);
    Language language =
        given != null ? given : Language.detect(String.join(characters ? "" : " ", units));
    boolean spaced = language == Language.ENGLISH && !characters;
    StringBuilder text = new StringBuilder();
    List<Span> rows = new ArrayList<>();
    List<Span> sentences = new ArrayList<>();
    for (Span sentence : file.sentences()) {
      for (int first = sentence.begin(); first < sentence.end(); first += MAX_ROWS) {
        int begin = text.length();
        for (int row = first; row < Math.min(sentence.end(), first + MAX_ROWS); row++) {
          String unit = units.get(row);
          text.append(row > first && (spaced || wouldFuse(units.get(row - 1), unit)) ? " " : "");
          rows.add(new Span(text.length(), text.length() + unit.length()));
          text.append(unit);
        }
        sentences.add(new Span(begin, text.length()));
        text.append('\n');
      }
    }
    boolean wordRows = spaced || units.stream().anyMatch(BioText::isChineseWord);
    return new BioText(text.toString(), language, rows, sentences, wordRows);
  }

  private static boolean isCharacter(String unit) {
    return unit.codePointCount(0, unit.length()) == 1;
  }

  private static boolean isChineseWord(String unit) {
    return !isCharacter(unit) && unit.codePoints().allMatch(Characters::isHan);
  }

  private static boolean wouldFuse(String before, String after) {
    return !(isCharacter(before) && isCharacter(after))
        && Characters.splitsWord(before + after, before.length());
  }

  /** The range of rows that each stretch of characters touches. */
  public List<Span> ranges(List<Span> terms) {
    return Units.ranges(rows, terms);
  }

  /** The characters that a range of rows covers. */
  public Span characters(Span range) {
    return new Span(rows.get(range.begin()).begin(), rows.get(range.end() - 1).end());
  }
}
