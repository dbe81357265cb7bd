package org.termhood.memory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.termhood.input.Table.Row;
import org.termhood.language.Language;
import org.termhood.text.Folding;
import org.termhood.text.InputException;

/**
 * Which columns of a table hold the two languages: by the codes or names in its header, or else by
 * their script, and never by their position.
 *
 * @param languages the language code of each column that is read
 * @param firstRow the index of the first row below the title and the header
 */
record Columns(Map<Integer, String> languages, int firstRow) {
  private static final int TOP = 10;
  private static final Pattern CODE =
      Pattern.compile("(?:.*[ (])?([a-z]{2,3}(?:[-_][a-z]{2,4}){0,2})\\)?");
  private static final Pattern CHINESE =
      Pattern.compile("(\\w+ )?chinese( \\(?\\w+\\)?)?|(简体|繁体)?(中文|汉语).{0,4}");
  private static final Pattern ENGLISH =
      Pattern.compile("english( \\(?[\\w ]+\\)?)?|(英文|英语).{0,4}");
  private static final Pattern ROLE =
      Pattern.compile(
          "(source|src|target|tgt|trg|original|translation)([ _](text|segment|sentence))?|原文|译文|(源|目标)(语言?|文本)");

  static Columns of(String name, List<Row> sample) {
    int firstRow = 0;
    for (int i = 0; i < Math.min(TOP, sample.size()); i++) {
      Map<Integer, String> named = named(sample.get(i));
      if (named.values().stream().map(Language::forCode).distinct().count() == 2) {
        return new Columns(named, i + 1);
      }
      if (sample.get(i).cells().stream().filter(cell -> ROLE.matcher(label(cell)).matches()).count()
          > 1) {
        firstRow = i + 1;
        break;
      }
    }
    return byScript(name, sample, firstRow);
  }

  private static Map<Integer, String> named(Row row) {
    Map<Integer, String> named = new TreeMap<>();
    for (int column = 0; column < row.cells().size(); column++) {
      String label = label(row.cell(column));
      var code = CODE.matcher(label);
      if (CHINESE.matcher(label).matches()) {
        named.put(column, label.matches(".*(traditional|繁体).*") ? "zh-Hant" : "zh");
      } else if (ENGLISH.matcher(label).matches()) {
        named.put(column, "en");
      } else if (code.matches() && Language.forCode(code.group(1)).isPresent()) {
        named.put(column, code.group(1));
      }
    }
    return named;
  }

  private static String label(String cell) {
    return cell.length() > 40 ? "" : Folding.fold(cell);
  }

  private static Columns byScript(String name, List<Row> sample, int header) {
    List<Row> rows = sample.subList(header, sample.size());
    int chinese = best(rows, -1, Scripts::chinese).orElseThrow(() -> lacking(name, "Chinese"));
    int english = best(rows, chinese, Scripts::english).orElseThrow(() -> lacking(name, "English"));
    // Whatever stands above the first row with both languages is a title or an unknown header.
    int first = header;
    while (first < Math.min(header + TOP, sample.size() - 1)
        && (sample.get(first).cell(english).isEmpty()
            || Scripts.chinese(List.of(sample.get(first).cell(chinese))) == 0)) {
      first++;
    }
    return new Columns(Map.of(chinese, "zh", english, "en"), first);
  }

  private static Optional<Integer> best(
      List<Row> rows, int taken, ToLongFunction<List<String>> evidence) {
    int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    List<Long> found =
        IntStream.range(0, width)
            .mapToObj(
                c ->
                    c == taken
                        ? 0
                        : evidence.applyAsLong(rows.stream().map(row -> row.cell(c)).toList()))
            .toList();
    return IntStream.range(0, width)
        .filter(c -> found.get(c) > 0)
        .boxed()
        .max(Comparator.comparing(found::get));
  }

  private static InputException lacking(String name, String language) {
    return new InputException(
        name
            + ": no column of its own holds "
            + language
            + "; a table needs a Chinese column and an English one");
  }

  Unit unit(Row row) {
    List<Variant> variants = new ArrayList<>(2);
    languages.forEach((column, code) -> variants.add(new Variant(code, row.cell(column))));
    return new Unit(row.line(), variants);
  }
}
