package org.termhood.input;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.termhood.language.Language;
import org.termhood.text.Characters;

/** Joins wrapped lines, so that a term broken across two of them is whole again. */
final class Unwrapping {
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}&&\\P{IsHan}]++(?:-[\\p{L}&&\\P{IsHan}]++)*+");
  private static final Set<String> CONJUNCTIONS = Set.of("and", "or", "to");
  private static final char SOFT_HYPHEN = '\u00AD';

  private final List<Line> lines;
  private final BitSet wrapped;
  private final boolean chinese;
  private final int[] margins = new int[2];
  private @Nullable Set<String> vocabulary;

  private Unwrapping(List<Line> lines, BitSet wrapped) {
    this.lines = lines;
    this.wrapped = wrapped;
    chinese = 2 * lines.stream().filter(Line::isChinese).count() > wrapped.cardinality();
    for (int wide = 1; wide <= 2; wide++) {
      int unit = wide;
      margins[wide - 1] = wrapped.stream().map(i -> lines.get(i).width(unit)).max().orElse(0);
    }
  }

  /** Plain text, which stays as it is unless it shows a fixed margin. */
  static String ofPlainText(String text) {
    return unwrap(text, Margin::fixed);
  }

  /** The lines of a PDF. */
  static String ofPrint(String text) {
    return unwrap(text, Margin::loose);
  }

  /** Markdown paragraphs, which some wrap and others write with a sentence on each line. */
  static String ofMarkdown(String text) {
    return unwrap(text, Margin::looseIfCommon);
  }

  private static String unwrap(String text, Function<Margin, BitSet> rule) {
    List<Line> lines = text.lines().map(Line::new).toList();
    BitSet wrapped = rule.apply(new Margin(lines));
    return wrapped.isEmpty() ? text : new Unwrapping(lines, wrapped).join();
  }

  private String join() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      text.append(
          line.text(), i > 0 && wrapped.get(i - 1) ? line.indent() : 0, line.text().length());
      if (!wrapped.get(i)) {
        text.append('\n');
      } else {
        mend(text, line, lines.get(i + 1));
      }
    }
    return text.toString();
  }

  /** Puts at the end of the text what stood there before the line was broken. */
  private void mend(StringBuilder text, Line line, Line next) {
    char last = line.last();
    if (Line.isWide(last) || Line.isWide(next.first())) {
      return;
    }
    String end = line.text();
    if ((last == '-' || last == '\u2010' || last == SOFT_HYPHEN) && !end.endsWith(" -")) {
      String tail = firstWord(next);
      String head = lastWord(end, end.length() - 1);
      boolean suspended =
          CONJUNCTIONS.contains(tail)
              && next.text().startsWith(tail + " ", next.indent())
              && !occurs(head + tail)
              && !isEnglish(head + tail);
      if (last == SOFT_HYPHEN || (!suspended && isOneWord(head, tail))) {
        text.setLength(text.length() - 1);
      } else if (suspended) {
        text.append(' ');
      }
    } else if (!isCutAnywhere(line, next)
        || isBetweenWords(lastWord(end, end.length()), firstWord(next))) {
      text.append(last == '/' ? "" : " ");
    }
  }

  /** The document's own spelling decides first, then general English. */
  private boolean isOneWord(String head, String tail) {
    if (head.isEmpty() || tail.isEmpty() || !Character.isLowerCase(tail.charAt(0))) {
      return false;
    }
    if (occurs(head + tail) || occurs(head + "-" + tail)) {
      return occurs(head + tail);
    }
    boolean adverb = head.length() > 4 && head.endsWith("ly");
    return isEnglish(head + tail) || !(adverb || (isWord(head) && isWord(tail)));
  }

  /** Chinese text is often cut exactly at its margin, even inside a Latin word. */
  private boolean isCutAnywhere(Line line, Line next) {
    boolean exact = line.width(1) == margins[0] || line.width(2) >= margins[1] - 1;
    boolean capital = Character.isLowerCase(line.last()) && Character.isUpperCase(next.first());
    return chinese && exact && next.indent() == 0 && !capital;
  }

  private boolean isBetweenWords(String head, String tail) {
    return head.length() > 1
        && tail.length() > 1
        && !occurs(head + tail)
        && isWord(head)
        && isWord(tail);
  }

  private boolean isWord(String word) {
    return occurs(word) || isEnglish(word);
  }

  private static boolean isEnglish(String word) {
    return word.length() > 1 && Language.ENGLISH.background().count(word) > 0;
  }

  /** Whether the word stands anywhere in the text but beside a break that may have cut it. */
  private boolean occurs(String word) {
    if (vocabulary == null) {
      Set<String> words = new HashSet<>();
      for (int i = 0; i < lines.size(); i++) {
        String line = lines.get(i).text().toLowerCase(Locale.ROOT);
        int indent = lines.get(i).indent();
        WORD.matcher(line)
            .results()
            .filter(match -> match.start() > indent && match.end() < line.length() - 1)
            .forEach(match -> words.add(match.group()));
      }
      vocabulary = words;
    }
    return vocabulary.contains(word.toLowerCase(Locale.ROOT));
  }

  private static String lastWord(String text, int end) {
    int begin = end;
    while (begin > 0 && isLatin(text.charAt(begin - 1))) {
      begin--;
    }
    return text.substring(begin, end);
  }

  private static String firstWord(Line line) {
    int end = line.indent();
    while (end < line.text().length() && isLatin(line.text().charAt(end))) {
      end++;
    }
    return line.text().substring(line.indent(), end);
  }

  private static boolean isLatin(char c) {
    return Character.isLetter(c) && !Characters.isHan(c);
  }
}
