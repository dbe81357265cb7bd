package org.termhood.input;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.termhood.text.Characters;

/** Runs the pages of a PDF together, without what only the printed page needs. */
final class PdfPages {
  /** Running heads and page numbers are looked for in so many lines at each end of a page. */
  private static final int EDGE = 2;

  private static final Pattern PAGE_NUMBER =
      Pattern.compile("(?i)[-–—·\\[(]?(page|第)?#((/|of)#)?(页([,，/]?共#页)?)?[-–—·\\])]?");
  private static final Pattern GAP_IN_CHINESE = Pattern.compile("(?<=\\p{IsHan}) (?=\\p{IsHan})");

  /** Justification widens the gaps beside Latin words and punctuation until they read as spaces. */
  private static final Pattern GAP_BESIDE_CHINESE =
      Pattern.compile("(?<=\\p{IsHan}) (?=[!-~，。、；：（）])|(?<=[A-Za-z,;()，。、；：（）]) (?=\\p{IsHan})");

  /** Fonts draw these radicals and characters with one glyph, and Unicode does not equate them. */
  private static final String RADICALS = "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳";

  private static final String CHARACTERS = "民西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟";

  private PdfPages() {}

  /** The lines of pages that each end in a form feed. */
  static String join(String text) {
    List<List<String>> pages = new ArrayList<>();
    Map<String, Integer> pagesWith = new HashMap<>();
    for (String page : text.split("\f", -1)) {
      List<String> lines = page.lines().map(Table::trim).filter(line -> !line.isEmpty()).toList();
      Set<String> edges = new HashSet<>();
      for (int i = 0; i < lines.size(); i++) {
        if (isAtEdge(i, lines) && edges.add(shape(lines.get(i)))) {
          pagesWith.merge(shape(lines.get(i)), 1, Integer::sum);
        }
      }
      if (!lines.isEmpty()) {
        pages.add(lines);
      }
    }
    // Left and right pages often differ, and so do chapters.
    int running = Math.max(2, Math.min(4, (pages.size() + 1) / 2));
    StringBuilder joined = new StringBuilder(text.length());
    for (List<String> lines : pages) {
      for (int i = 0; i < lines.size(); i++) {
        String line = lines.get(i);
        boolean furniture =
            isAtEdge(i, lines)
                && (PAGE_NUMBER.matcher(shape(line)).matches()
                    || (pagesWith.getOrDefault(shape(line), 0) >= running
                        && lines.size() > EDGE
                        && !new Line(line).endsSentence()));
        if (!furniture) {
          joined.append(withoutLetterSpacing(withoutRadicals(line))).append('\n');
        }
      }
    }
    return joined.toString();
  }

  private static boolean isAtEdge(int line, List<String> page) {
    return line < EDGE || line >= page.size() - EDGE;
  }

  private static String shape(String line) {
    return line.replaceAll("\\d+", "#").replace(" ", "");
  }

  private static String withoutRadicals(String line) {
    StringBuilder plain = new StringBuilder(line.length());
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if ((c >= 0x2E80 && c <= 0x2FDF) || (c >= 0xF900 && c <= 0xFB06)) {
        int known = RADICALS.indexOf(c);
        plain.append(
            known >= 0
                ? CHARACTERS.substring(known, known + 1)
                : Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKC).replace('戶', '户'));
      } else {
        plain.append(c);
      }
    }
    return plain.toString();
  }

  /** A justified Chinese line can come with a space between every two characters. */
  private static String withoutLetterSpacing(String line) {
    long han = line.chars().filter(Characters::isHan).count();
    if (han == 0) {
      return line;
    }
    String closed = GAP_IN_CHINESE.matcher(line).replaceAll("");
    boolean spaced = 3L * (line.length() - closed.length()) >= han;
    return GAP_BESIDE_CHINESE.matcher(spaced ? closed : line).replaceAll("");
  }
}
