package org.termhood.input;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the lines that were broken at a right margin. In text with a sentence or a list item on
 * each line, lengths vary freely; in wrapped text, lines stop mid-sentence just where the next word
 * would have passed one margin.
 */
final class Margin {
  private static final int NARROWEST = 30;
  private static final int WIDEST = 240;

  private final List<Line> lines;
  private final BitSet open = new BitSet();

  Margin(List<Line> lines) {
    this.lines = lines;
    for (int i = 0; i + 1 < lines.size(); i++) {
      open.set(i, lines.get(i).mayContinueIn(lines.get(i + 1)));
    }
  }

  /** The wrapped lines of text with a fixed margin, which counts either columns or characters. */
  BitSet fixed() {
    if (open.stream().noneMatch(this::readsOn)) {
      return new BitSet();
    }
    BitSet columns = fixed(2);
    BitSet characters = fixed(1);
    BitSet wrapped = characters.cardinality() > columns.cardinality() ? characters : columns;
    int margin = wrapped.stream().map(i -> lines.get(i).width(2)).max().orElse(0);
    if (margin > 0) {
      wrapped.or(beforeLowerCase(margin / 2));
    }
    return wrapped;
  }

  private BitSet fixed(int wide) {
    int[] widths = widths(wide);
    int least = usualLongest(widths) - wide;
    int[] votes = votes(widths, wide);

    int margin = 0;
    for (int width = Math.max(least, 1); width <= WIDEST; width++) {
      margin = votes[width] > votes[margin] ? width : margin;
    }
    BitSet full = new BitSet();
    int unexplained = 0;
    for (int i = open.nextSetBit(0); margin > 0 && i >= 0; i = open.nextSetBit(i + 1)) {
      int reach = widths[i] + lines.get(i + 1).firstWordWidth(wide);
      boolean isLong = 2 * widths[i] > margin && lines.get(i).width(2) >= NARROWEST * 2 / 3;
      full.set(i, isLong && reach > margin - wide && widths[i] <= margin + wide);
      unexplained += !full.get(i) && 3 * widths[i] > 2 * margin ? 1 : 0;
    }
    boolean wideEnough = full.stream().anyMatch(i -> lines.get(i).width(2) >= NARROWEST);
    boolean alone = votes[margin] == 1 && full.cardinality() == 1;
    boolean likely =
        alone
            ? unexplained == 0
                && isLoneWrap(full.nextSetBit(0), Arrays.stream(widths).max().orElse(0) == margin)
            : votes[margin] >= Math.max(2, 2 * unexplained);
    return wideEnough && likely ? full : new BitSet();
  }

  /** For each margin, the broken sentences that it would explain. */
  private int[] votes(int[] widths, int wide) {
    int[] votes = new int[WIDEST + 1];
    for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
      if (widths[i] <= WIDEST && readsOn(i)) {
        int reach = Math.min(WIDEST + 1, widths[i] + lines.get(i + 1).firstWordWidth(wide));
        for (int margin = widths[i]; margin < reach; margin++) {
          votes[margin]++;
        }
      }
    }
    return votes;
  }

  private int[] widths(int wide) {
    return lines.stream().mapToInt(line -> line.width(wide)).toArray();
  }

  /** One line in ten may pass the margin: a long address, a row of a table. */
  private static int usualLongest(int[] widths) {
    int[] sorted = Arrays.stream(widths).filter(width -> width > 0).sorted().toArray();
    return sorted.length == 0 ? 0 : sorted[(sorted.length - 1) - sorted.length / 10];
  }

  /** One full line is no pattern; it must be plainly the middle of a sentence. */
  private boolean isLoneWrap(int i, boolean longest) {
    Line line = lines.get(i);
    return lines.get(i + 1).endsSentence()
        && (!line.isChinese()
            || (longest && Character.isLetter(line.last()) && (hasComma(line) || i > 0)));
  }

  /** Headings and list items of one length are not evidence of a margin; broken sentences are. */
  private boolean readsOn(int i) {
    Line line = lines.get(i);
    Line next = lines.get(i + 1);
    if (line.isChinese() || next.isChinese()) {
      return hasComma(line) || hasComma(next);
    }
    boolean endsSoon =
        lines.subList(i, Math.min(lines.size(), i + 6)).stream()
            .anyMatch(later -> later.text().contains(".") || later.text().contains(","));
    return Character.isLowerCase(next.first()) && !line.endsSentence() && endsSoon;
  }

  private static boolean hasComma(Line line) {
    return line.text().chars().anyMatch(c -> "，。；,！？".indexOf(c) >= 0);
  }

  /**
   * The wrapped lines of text that is known to be wrapped, but where lengths only approach the
   * margin: type is proportional, or markup has been taken out. A narrower column shows as lines of
   * one length in a row.
   */
  BitSet loose() {
    int[] widths = widths(2);
    int margin = usualLongest(widths);
    BitSet wrapped = fixed();
    for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {

      int reach = widths[i] + lines.get(i + 1).firstWordWidth(2);
      // A heading has no comma, so with one a line may stop further from the margin.
      boolean nearMargin =
          margin <= WIDEST && reach >= (hasComma(lines.get(i)) ? 0.8 : 0.9) * margin;
      boolean inColumn = (alike(widths, i, i + 1) || alike(widths, i, i - 1)) && readsOn(i);
      if (widths[i] >= NARROWEST && widths[i] <= WIDEST && (nearMargin || inColumn)) {
        wrapped.set(i);
      }
    }
    wrapped.or(beforeLowerCase(NARROWEST * 2 / 3));
    return wrapped;
  }

  /** The {@link #loose} lines, unless most lines that stop mid-sentence are not among them. */
  BitSet looseIfCommon() {
    BitSet wrapped = loose();
    long stopped = open.stream().filter(i -> lines.get(i).width(2) >= NARROWEST).count();
    if (3L * wrapped.cardinality() < 2 * stopped) {
      wrapped = beforeLowerCase(NARROWEST * 2 / 3);
    }
    return wrapped;
  }

  private boolean alike(int[] widths, int i, int other) {
    return other >= 0 && open.get(other) && Math.abs(widths[i] - widths[other]) <= widths[i] / 12;
  }

  /** English lines of some length whose successor opens in lower case. */
  private BitSet beforeLowerCase(int width) {
    BitSet found = new BitSet();
    open.stream()
        .filter(i -> lines.get(i).width(2) >= width && !lines.get(i).isChinese())
        .filter(i -> Character.isLowerCase(lines.get(i + 1).first()))
        .forEach(found::set);
    return found;
  }
}
