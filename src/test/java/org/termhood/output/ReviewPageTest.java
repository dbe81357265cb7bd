package org.termhood.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.termhood.review.DecisionsFileTest.VERSION_1;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.termhood.glossary.TermList;
import org.termhood.review.Decisions;
import org.termhood.review.Entry;

/** The page as a reviewer uses it, in Chromium. */
class ReviewPageTest {
  private static final String NAMES = "#rows .name span";

  @TempDir static Path folder;
  private static Browser browser;

  @BeforeAll
  static void startBrowser() throws IOException {
    browser = Browser.start(folder);
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void nothingHasFailedOrBeenBlocked() {
    browser.driver().executeScript("localStorage.clear()");
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void aTermIsShownWithItsEvidenceAndItsRelatives() throws IOException {
    open("evidence", Samples.terms());
    assertThat(browser.texts(".example mark")).containsExactly("神经网络");
    assertThat(browser.texts(".example figcaption")).containsExactly("intro.txt");
    assertThat(browser.texts(".variants .chip")).containsExactly("神經網絡", "神经 网络");
    assertThat(browser.texts(".synonyms .chip")).containsExactly("NN");
    assertThat(browser.texts(".reason b")).containsExactly("Cohesion");
    assertThat(browser.texts(".containing .chip")).containsExactly("卷积神经网络#2");
    assertThat(browser.find("#plot-cut").getText()).isEqualTo("Cut after 4");
    browser.find(".nested .chip").click();
    assertThat(browser.find("#heading").getText()).startsWith("网络").contains("below the cut");
  }

  @Test
  void nestingNeverCutsAnEnglishWord() throws IOException {
    open("nesting", Samples.terms(4, "net", "neural nets", "network", "magnet"));
    assertThat(browser.texts(".containing .chip")).containsExactly("neural nets#2");
  }

  @Test
  void rowsAreSearchedSortedAndFiltered() throws IOException {
    open("finding", Samples.terms());
    browser.press("/ｎｎ");
    assertThat(browser.texts(NAMES)).containsExactly("神经网络");
    browser.press(Keys.BACK_SPACE, Keys.BACK_SPACE, "网络", Keys.ENTER);
    browser.find("#head .name button").click();
    assertThat(browser.texts(NAMES)).containsExactly("卷积神经网络", "神经网络", "网络");
    browser.find("[data-status=undecided]").click();
    browser.press("a");
    assertThat(browser.texts(NAMES)).containsExactly("神经网络", "网络");
    browser.find("#scope").sendKeys(Keys.ARROW_DOWN);
    browser.find("#reject-shown").click();
    browser.find("[data-status=rejected]").click();
    assertThat(browser.texts(NAMES)).containsExactly("神经网络");
  }

  @Test
  void decisionsFromTheKeyboardSurviveAReloadAndReachTheNextRun() throws Exception {
    open("keys", Samples.terms());
    browser.press("a", "r", "u", "j", "r", "c", "梯度下降", Keys.ENTER, "a", "x");
    browser.driver().navigate().refresh();
    assertThat(browser.texts("#rows .status")).containsExactly("✓", "", "✕", "✎", "");
    assertThat(browser.find("#heading h2").getText()).isEqualTo("卷积神经网络");

    Decisions saved = Decisions.read(browser.download("#save", "keys-decisions.tsv"));
    assertThat(saved.accepted()).containsExactly("神经网络", "梯度下降");
    assertThat(saved.rejected()).containsExactly("本文");
    assertThat(Files.readAllLines(browser.download("#download", "keys-accepted.csv")))
        .containsExactly("\uFEFFterm", "\"神经网络\"", "\"梯度下降\"");

    open("keys", Samples.terms(1, "神经网络"));
    assertThat(browser.texts("#rows .status")).as("in another report").containsExactly("");
  }

  @Test
  void wordsSelectedInASentenceBecomeTheCorrection() throws IOException {
    open("selecting", Samples.terms());
    browser.find(".example p").click();
    browser
        .driver()
        .executeScript(
            "const text = document.querySelector('mark').firstChild;"
                + " getSelection().setBaseAndExtent(text, 0, text, 2)");
    browser.press("c", Keys.ENTER);
    assertThat(browser.texts(".corrected .name span")).containsExactly("神经");
  }

  @Test
  void aClickOnTheCircleAcceptsThenRejectsThenClears() throws IOException {
    open("clicking", Samples.terms());
    for (String sign : new String[] {"✓", "✕", ""}) {
      browser.find("#row-2 .status").click();
      assertThat(browser.texts("#rows .status")).containsExactly("", "", sign, "", "");
    }
  }

  @Test
  void aPairShowsBothSentencesAndTakesAnAlternative() throws Exception {
    browser.open(
        Files.write(
            folder.resolve("pairs.html"), Samples.bytes(Samples.glossary(), OutputFormat.HTML)));
    assertThat(browser.texts(".example mark")).containsExactly("损失函数", "loss function");
    browser.press("1", "c", "learning rate", Keys.ENTER, "r");
    Decisions saved = Decisions.read(browser.download("#save", "pairs-decisions.tsv"));
    assertThat(saved.acceptedPairs())
        .containsExactly(new Entry("损失函数", "cost function"), new Entry("学习率", "learning rate"));
    assertThat(saved.rejectedPairs()).containsExactly(new Entry("模型", "the"));
  }

  @Test
  void aReportCarriesEarlierDecisionsForward() throws Exception {
    Decisions earlier = Decisions.read(VERSION_1);
    Path page = folder.resolve("again.html");
    AtomicFile.write(
        page,
        out -> TermListFile.write(earlier.apply(Samples.terms()), earlier, OutputFormat.HTML, out));
    browser.open(page);
    assertThat(browser.texts(".accepted .name span")).isEqualTo(earlier.accepted());
    browser.press("r", "c", "随机梯度下降", Keys.ENTER);
    Decisions saved = Decisions.read(browser.download("#save", "again-decisions.tsv"));
    assertThat(saved.rejected()).containsExactly("本文", "1-2", "卷积神经网络");
    assertThat(saved.corrections()).isEqualTo(Map.of("度下降", "随机梯度下降", "梯度下降", "随机梯度下降"));
    assertThat(saved.acceptedPairs()).isEqualTo(earlier.acceptedPairs());
  }

  @Test
  void aFileThatExcelSavedIsLoadedAndSavedAgainUnchanged() throws Exception {
    String sample = Files.readString(VERSION_1);
    String quoted =
        sample.replace("so-called \"deep\", wide net", "\"so-called \"\"deep\"\", wide net\"");
    open("loading", Samples.terms());
    load(Files.writeString(folder.resolve("excel.txt"), quoted, StandardCharsets.UTF_16LE));
    Browser.await(() -> browser.find("#message").getText().equals("9 decisions loaded"));
    assertThat(browser.texts("#rows .status")).containsExactly("✓", "", "✕", "✎", "");
    assertThat(browser.download("#save", "loading-decisions.tsv"))
        .hasSameBinaryContentAs(VERSION_1);

    load(Files.writeString(folder.resolve("newer.tsv"), sample.replace("version 1", "version 2")));
    Browser.await(() -> browser.find("#warning").getText().endsWith("need a newer Termhood"));
  }

  @Test
  void usersTextStaysText() throws Exception {
    String text = "=</script><!--<script><img src=x>{{rows}}\"&amp;";
    open("markup", Samples.everywhere(text));
    assertThat(browser.texts(NAMES + ", #heading h2, mark, figcaption, .chip, .reason b"))
        .hasSize(7)
        .containsOnly(text);
    browser.press("a");
    Path saved = browser.download("#save", "markup-decisions.tsv");
    assertThat(Files.readString(saved)).contains("\t'=");
    assertThat(Decisions.read(saved).accepted()).containsExactly(text);
  }

  @Test
  void fiftyThousandRowsNeedOnlyAScreenfulOfElements() throws IOException {
    open(
        "large",
        Samples.terms(
            900, IntStream.range(0, 50_000).mapToObj(i -> "term " + i).toArray(String[]::new)));
    browser.press(Keys.END, "a");
    assertThat(browser.texts(NAMES)).hasSizeLessThan(60).endsWith("term 49999");
    assertThat(browser.find("#rows .accepted .name").getText()).isEqualTo("term 49999");
  }

  @Test
  void anEmptyReportOpensAndIgnoresKeys() throws IOException {
    open("empty", Samples.terms(0));
    browser.press("arcx1nu");
    assertThat(browser.find("#summary").getText()).isEqualTo("0 terms");
  }

  private static void open(String name, TermList list) throws IOException {
    browser.open(
        Files.write(folder.resolve(name + ".html"), Samples.bytes(list, OutputFormat.HTML)));
  }

  private static void load(Path file) {
    browser.find("#load-file").sendKeys(file.toString());
  }
}
