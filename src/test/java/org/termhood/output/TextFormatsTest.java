package org.termhood.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import net.sf.okapi.common.LocaleId;
import net.sf.okapi.lib.terminology.ConceptEntry;
import net.sf.okapi.lib.terminology.tsv.TSVReader;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.glossary.Glossary;

class TextFormatsTest {

  @Test
  void tsvHasAHeaderAndTheTermsAboveTheCut() throws IOException {
    assertThat(Samples.text(Samples.terms(), OutputFormat.TSV))
        .startsWith(
            "term\tscore\tfrequency\tdocuments\tlanguage\tvariants\tsynonyms\texample\tdocument\n"
                + "神经网络\t0.987654\t12\t4\tzh\t神經網絡 | 神经 网络\tNN\t😀我们训练神经网络。\tintro.txt\n")
        .endsWith("\n度下降\t0.6\t3\t2\tzh\t\t\t\t\n");
  }

  @Test
  void tsvOfPairsHasAlternativesWithTheirCountsAndAnExample() throws IOException {
    assertThat(Samples.text(Samples.glossary(), OutputFormat.TSV).lines())
        .containsExactly(
            "source\ttarget\tscore\tfrequency\talternatives\tsource_example\ttarget_example\tdocument",
            "损失函数\tloss function\t0.9\t7\tcost function (2) | loss (1)\t损失函数衡量误差。"
                + "\tThe loss function measures error.\tintro.txt",
            "学习率\tlearning\t0.5\t2\t\t\t\t");
  }

  @Test
  void tabsAndLineEndsNeverSplitATsvCell() throws IOException {
    String tsv = Samples.text(Samples.everywhere("a\tb\r\nc\u2028d\u0085e"), OutputFormat.TSV);
    assertThat(tsv.split("\\R")).hasSize(2);
    assertThat(tsv.split("\\R")[1].split("\t")).hasSize(9).startsWith("a b  c d e", "-0.5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"=1+1", " =1+1", "@SUM(A1)", "-1+cmd|x!A0", "+f(1)", "\"=1+1\""})
  void tsvGuardsWhatASpreadsheetCouldRun(String term) throws IOException {
    assertThat(Samples.text(Samples.terms(1, term), OutputFormat.TSV))
        .contains("\n'" + term + "\t");
  }

  @ParameterizedTest
  @ValueSource(strings = {"@property", "-OH", "+5V", "C++", "5\" disk", "f(x)"})
  void tsvKeepsOtherTermsExact(String term) throws IOException {
    assertThat(Samples.text(Samples.terms(1, term), OutputFormat.TSV)).contains("\n" + term + "\t");
  }

  @ParameterizedTest
  @CsvSource({
    "1.23456789e-12, 0.00000000000123457",
    "1234567.89, 1234570",
    "12345678, 12345678",
    "-0.25, -0.25",
    "0.9999999, 1",
    "-0.0, 0"
  })
  void aScoreKeepsSixDigitsAndACountKeepsAll(double score, String text) {
    assertThat(Scores.text(score)).isEqualTo(text);
  }

  @Test
  void csvBeginsWithTheMarkThatExcelNeedsAndRunsNoFormula() throws IOException {
    String csv =
        Samples.text(Samples.terms(4, "词,\"甲\";乙", "=cmd", "@property", "\t-1"), OutputFormat.CSV);
    assertThat(csv).startsWith("\uFEFFterm,score,").endsWith("\r\n");
    List<CSVRecord> rows = CSVFormat.RFC4180.parse(new StringReader(csv)).getRecords();
    assertThat(rows).allMatch(row -> row.size() == 9);
    assertThat(rows.stream().skip(1).map(row -> row.get(0)))
        .containsExactly("词,\"甲\";乙", "'=cmd", "'@property", "' -1");
  }

  @Test
  void jsonLinesKeepTextExactlyOnOneLine() throws IOException {
    String text = "=\"a\"\n\\\u0001\u2028😀";
    String[] lines = Samples.text(Samples.everywhere(text), OutputFormat.JSONL).split("\\R");
    assertThat(lines).hasSize(1);
    JsonObject term = JsonParser.parseString(lines[0]).getAsJsonObject();
    assertThat(term.get("term").getAsString()).isEqualTo(text);
    assertThat(term.get("score").getAsDouble()).isEqualTo(-0.5);
    assertThat(term.getAsJsonArray("reasons").get(0).getAsJsonObject().get("effect").getAsInt())
        .isEqualTo(-1);
  }

  @Test
  void jsonLinesOfPairsHoldAlternativesAndBothSentences() throws IOException {
    List<String> lines = Samples.text(Samples.glossary(), OutputFormat.JSONL).lines().toList();
    assertThat(lines).hasSize(2);
    JsonObject pair = JsonParser.parseString(lines.get(0)).getAsJsonObject();
    assertThat(pair.getAsJsonArray("alternatives").get(0))
        .isEqualTo(JsonParser.parseString("{target:'cost function',frequency:2}"));
    assertThat(pair.getAsJsonArray("examples").get(0).getAsJsonObject().get("target"))
        .isEqualTo(
            JsonParser.parseString(
                "{document:'intro.txt',sentence:'The loss function measures error.',begin:4,end:17}"));
  }

  @Test
  void okapiReadsTheOmegaTGlossary() throws IOException {
    TSVReader reader = new TSVReader(LocaleId.CHINA_CHINESE, LocaleId.ENGLISH);
    reader.open(new ByteArrayInputStream(Samples.bytes(Samples.glossary(), OutputFormat.OMEGAT)));
    ConceptEntry first = reader.next();
    assertThat(first.getEntries(LocaleId.CHINA_CHINESE).getTerm(0).getText()).isEqualTo("损失函数");
    assertThat(first.getEntries(LocaleId.ENGLISH).getTerm(0).getText()).isEqualTo("loss function");
  }

  @Test
  void noOmegaTEntryLooksLikeAComment() throws IOException {
    Glossary glossary = new Glossary("en", "zh", List.of(Samples.pair("#define", "宏\t定义")), 1);
    assertThat(Samples.text(glossary, OutputFormat.TXT))
        .isEqualTo(" #define\t宏 定义\tscore 0.5, frequency 2\n");
  }

  @Test
  void termsAsTextAreOneALineAndForOmegaTHaveNoTarget() throws IOException {
    assertThat(Samples.text(Samples.terms(2, "甲", "乙", "丙"), OutputFormat.TXT)).isEqualTo("甲\n乙\n");
    assertThat(Samples.text(Samples.terms(1, "甲"), OutputFormat.OMEGAT)).startsWith("甲\t\tscore");
  }

  @Test
  void theExtensionPicksTheFormatInAnyLetterCase() {
    assertThat(OutputFormat.of(Path.of("a.tsv", "Terms.XLSX"))).isEqualTo(OutputFormat.XLSX);
    assertThat(OutputFormat.of(Path.of("terms.Htm")).isReport()).isTrue();
    assertThatThrownBy(() -> OutputFormat.of(Path.of("terms.doc")))
        .hasMessageContainingAll("terms.doc", ".tbx");
  }
}
