package org.termhood.evaluate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A table of figures, filled in any order and printed as Markdown. */
public final class ResultTable {
  private final String corner;
  private final Set<String> columns = new LinkedHashSet<>();
  private final Map<String, Map<String, String>> rows = new LinkedHashMap<>();

  /** A table whose first column has this heading. */
  public ResultTable(String corner) {
    this.corner = corner;
  }

  /** Sets a cell to one or more figures, which slashes will part. */
  public void put(String row, String column, double... figures) {
    columns.add(column);
    rows.computeIfAbsent(row, key -> new HashMap<>())
        .put(
            column,
            Arrays.stream(figures)
                .mapToObj(
                    figure -> String.format(Locale.ROOT, "%.3f", figure).replaceFirst("^0", ""))
                .collect(Collectors.joining(" / ")));
  }

  @Override
  public String toString() {
    StringBuilder table =
        new StringBuilder(
            "| "
                + corner
                + " | "
                + String.join(" | ", columns)
                + " |\n|"
                + " --- |".repeat(columns.size() + 1)
                + "\n");
    rows.forEach(
        (name, cells) ->
            table.append(
                "| "
                    + name
                    + " | "
                    + columns.stream()
                        .map(column -> cells.getOrDefault(column, ""))
                        .collect(Collectors.joining(" | "))
                    + " |\n"));
    return table.toString();
  }
}
