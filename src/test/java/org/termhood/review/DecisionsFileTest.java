package org.termhood.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.termhood.text.InputException;

/** The file of decisions, as it is saved and as people save it again. */
public class DecisionsFileTest {
  /** Saved in version 1, and never to be changed. */
  public static final Path VERSION_1 =
      Path.of("src/test/resources/org/termhood/review/decisions-1.tsv");

  private static final String HEAD = "Termhood decisions version 1\ndecision\tterm\n";

  @TempDir Path folder;

  @Test
  void version1StillOpens() {
    Decisions decisions = Decisions.read(VERSION_1);
    assertThat(decisions.accepted())
        .containsExactly("神经网络", "梯度下降", "@property", "so-called \"deep\", wide net");
    assertThat(decisions.rejected()).containsExactly("本文", "1-2");
    assertThat(decisions.acceptedPairs()).contains(new Entry("损失函数", "loss function"));
    assertThat(decisions.rejectedPairs()).containsExactly(new Entry("模型", "the"));
    assertThat(decisions.pairCorrections())
        .isEqualTo(Map.of(new Entry("学习率", "learning"), new Entry("学习率", "learning rate")));
  }

  @ParameterizedTest
  @CsvSource({
    "a.txt, '\t', x-UTF-16LE-BOM",
    "a.txt, '\t', GB18030",
    "a.csv, ',', UTF-8",
    "a.csv, ;, UTF-8"
  })
  void aTripThroughASpreadsheetChangesNothing(String name, char separator, Charset encoding)
      throws IOException {
    Path saved = folder.resolve(name);
    CSVFormat format = CSVFormat.EXCEL.builder().setDelimiter(separator).get();
    try (CSVPrinter out = format.print(saved, encoding)) {
      for (String line : Files.readString(VERSION_1).substring(1).lines().toList()) {
        out.printRecord(
            (Object[]) (line.contains("\t") ? line : line + "\t\t\t\t").split("\t", -1));
      }
    }
    assertThat(Decisions.read(saved).all()).isEqualTo(Decisions.read(VERSION_1).all());
  }

  @Test
  void filesJoinedEndToEndAreOneAndARowWithNoDecisionIsUndecided() throws IOException {
    Decisions decisions = read(HEAD + "accept\ta\n\tb\n\uFEFF" + HEAD + "Rejected\ta\nＡＣＣＥＰＴ\tc\n");
    assertThat(decisions.rejected()).containsExactly("a");
    assertThat(decisions.accepted()).containsExactly("c");
  }

  @Test
  void everyCellMayBeQuoted() throws IOException {
    String text = (HEAD + "accept\ta\n").replaceAll("[^\t\n]+", "\"$0\"");
    assertThat(read(text).accepted()).containsExactly("a");
  }

  @Test
  void aNewerOrForeignFileIsNamedAsSuch() {
    assertRefused(HEAD.replace('1', '2'), "version 2 need a newer Termhood");
    assertRefused("term\tscore\nkernel\t1\n", "not a decisions file");
    assertRefused("", "not a decisions file");
    assertRefused("Termhood decisions version 1\naccept\ta\n", "no header row");
  }

  @Test
  void aBadRowIsNamedByItsLine() {
    assertRefused(HEAD + "\nmaybe\ta\n", "line 4: 'maybe' is not accept, reject or correct");
    assertRefused(HEAD + "correct\ta\n", "line 3: the correction is missing");
    assertRefused(HEAD + "accept\n", "line 3: the term is missing");
  }

  private void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("decisions.tsv", cause);
  }

  private Decisions read(String text) throws IOException {
    return Decisions.read(Files.writeString(folder.resolve("decisions.tsv"), text));
  }
}
