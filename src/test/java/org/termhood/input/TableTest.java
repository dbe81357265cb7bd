package org.termhood.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.input.Table.Row;

class TableTest {
  private static List<Row> rows(String name, byte[] bytes) {
    try (Stream<Row> rows = Table.stream(name, new ByteArrayInputStream(bytes), null)) {
      return rows.toList();
    }
  }

  private static List<Row> rows(String name, String text) {
    return rows(name, text.getBytes(UTF_8));
  }

  private static Row row(long line, String... cells) {
    return new Row(line, List.of(cells));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "叶片,\"blade, rotor\"\n轮毂,hub\n",
        "叶片;blade, rotor\r\n轮毂;hub\r\n",
        "叶片\tblade, rotor\r轮毂\thub",
        "\"叶片\"\t\"blade, rotor\"\n\"轮毂\"\t\"hub\"\n",
        "sep=|\n叶片|blade, rotor\n轮毂|hub\n",
        "\uFEFF\n,\n 叶片 , \"blade, rotor\"\n\n轮毂,hub\n,\n"
      })
  void everyWayOfSavingGivesTheSameCells(String text) {
    assertThat(rows("a.csv", text))
        .extracting(Row::cells)
        .containsExactly(List.of("叶片", "blade, rotor"), List.of("轮毂", "hub"));
  }

  @ParameterizedTest
  @ValueSource(strings = {",", "\t"})
  void aRowKnowsItsLineAfterEmptyRowsAndCellsOfSeveralLines(String separator) {
    String text = "a|b\n\nc|\"two\n\"\"lines\"\"\"\nd|e\n".replace("|", separator);
    assertThat(rows("a.csv", text))
        .containsExactly(row(1, "a", "b"), row(3, "c", "two\n\"lines\""), row(5, "d", "e"));
  }

  @Test
  void quotationMarksInUnquotedTsvAreText() {
    assertThat(rows("a.tsv", "\"Stall\" is bad\t\"失速\"\n甲\t\"It opens\n乙\tand closes.\"\n"))
        .containsExactly(
            row(1, "\"Stall\" is bad", "\"失速\""),
            row(2, "甲", "\"It opens"),
            row(3, "乙", "and closes.\""));
  }

  @Test
  void aQuotedTabStaysInItsCell() {
    assertThat(rows("a.tsv", "a\tb\nc\t\"d\te\"\n"))
        .containsExactly(row(1, "a", "b"), row(2, "c", "d\te"));
  }

  @Test
  void anUnclosedQuoteInCsvIsNamedWithItsLine() {
    assertThatThrownBy(() -> rows("a.csv", "a,b\nc,\"d\ne,f\n"))
        .hasMessageStartingWith("a.csv: not a valid table")
        .hasMessageContaining("line 2");
  }

  @Test
  void theGuardAgainstFormulasIsNotPartOfTheCell() {
    assertThat(rows("a.csv", "'=sum,'tis\n")).containsExactly(row(1, "=sum", "'tis"));
  }

  @Test
  void aWorkbookGivesItsLongestSheetWithColumnsInPlace() throws IOException {
    assertThat(rows("a.xlsx", Samples.xlsx("About this file", "\n叶片||blade\n\n|12|hub")))
        .containsExactly(row(1, "叶片", "", "blade"), row(2, "", "12", "hub"));
  }
}
