package org.termhood.output;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.termhood.glossary.TermList;

class SpreadsheetTest {

  @Test
  void poiReadsPairsWithNumbersAsNumbers() throws IOException {
    Sheet sheet = read(Samples.bytes(Samples.glossary(), OutputFormat.XLSX)).getSheet("Glossary");
    assertThat(sheet.getLastRowNum()).isEqualTo(2);
    assertThat(sheet.getRow(0).getCell(1).getStringCellValue()).isEqualTo("target");
    assertThat(sheet.getRow(1).getCell(0).getStringCellValue()).isEqualTo("损失函数");
    assertThat(sheet.getRow(1).getCell(2).getNumericCellValue()).isEqualTo(0.9);
  }

  @Test
  void textStaysExactlyText() throws IOException {
    String tooLong = IntStream.range(0, 10_000).mapToObj(Integer::toString).collect(joining());
    TermList list = Samples.terms(6, "=1+1", "007", "_x0041_", "<a>&😀", "a\u0000b\uFFFF", tooLong);
    Sheet sheet = read(Samples.bytes(list, OutputFormat.XLSX)).getSheetAt(0);
    assertThat(IntStream.rangeClosed(1, 6).mapToObj(row -> sheet.getRow(row).getCell(0)))
        .allMatch(cell -> cell.getCellType() == CellType.STRING)
        .extracting(Cell::getStringCellValue)
        .containsExactly(
            "=1+1", "007", "_x0041_", "<a>&😀", "a b\uFFFD", tooLong.substring(0, 32_767));
  }

  @Test
  void rowsThatOneSheetCannotHoldGoOnInTheNext() throws IOException {
    String[] texts = IntStream.range(0, 2_600).mapToObj(i -> "term " + i).toArray(String[]::new);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Spreadsheet.write("Terms", Column.ofTerms(), Samples.terms(0, texts).terms(), 2_500, out);
    XSSFWorkbook workbook = read(out.toByteArray());
    assertThat(workbook.getSheet("Terms").getRow(2_500).getCell(0)).hasToString("term 2499");
    assertThat(workbook.getSheet("Terms 2").getRow(100).getCell(0)).hasToString("term 2599");
  }

  @Test
  void anEmptyListIsAHeader() throws IOException {
    Sheet sheet = read(Samples.bytes(Samples.terms(0), OutputFormat.XLSX)).getSheetAt(0);
    assertThat(sheet.getPhysicalNumberOfRows()).isOne();
  }

  private static XSSFWorkbook read(byte[] bytes) throws IOException {
    return new XSSFWorkbook(new ByteArrayInputStream(bytes));
  }
}
