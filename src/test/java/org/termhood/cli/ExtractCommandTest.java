package org.termhood.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.Samples;
import org.termhood.text.TermKey;

class ExtractCommandTest {
  @TempDir Path dir;

  @Test
  void oneShortDocumentGetsAUsefulRanking() {
    List<String> terms = Run.of("extract", Samples.CHINESE.resolve("battery.txt")).column("term");
    assertThat(terms.subList(0, 25))
        .contains("正极材料", "石墨负极", "电解液", "锂枝晶")
        .doesNotContain("研究人员", "方向", "十分");
  }

  @ParameterizedTest
  @CsvSource({
    "nested, learned",
    "delimiter, hits",
    "delimiter-chars, hits-corpus",
    "statistical, c-value",
    "delimiter-chars, learned"
  })
  void theOutputIsTheSameBytesOnOneThreadAndOnFour(String candidates, String ranker) {
    Function<Integer, Run> run =
        threads ->
            Run.of(
                "extract",
                Samples.CHINESE,
                Samples.ENGLISH,
                "--top",
                0,
                "--candidates",
                candidates,
                "--ranker",
                ranker,
                "--threads",
                threads);
    Run one = run.apply(1);
    assertThat(one.column("language")).contains("zh", "en");
    assertThat(run.apply(4).out()).isEqualTo(one.out());
  }

  @Test
  void variantsAreGroupedAndAbbreviationsLinked() {
    Run run = Run.of("extract", Samples.CHINESE, Samples.ENGLISH, "--top", 0);
    List<String> terms = run.column("term");
    assertThat(terms).doesNotContain("boreholes");
    assertThat(run.column("variants").get(terms.indexOf("borehole"))).isEqualTo("boreholes");
    assertThat(run.column("synonyms").get(terms.indexOf("SVM"))).isEqualTo("支持向量机");
    assertThat(run.column("synonyms").get(terms.indexOf("coefficient of performance")))
        .isEqualTo("COP");
    assertThat(run.column("example").get(terms.indexOf("锂枝晶"))).contains("锂枝晶");
  }

  @Test
  void traditionalTextGivesTheSameTermsAsTheyWereWritten() throws IOException {
    String text =
        com.hankcs.hanlp.HanLP.convertToTraditionalChinese(
            Files.readString(Samples.CHINESE.resolve("management.txt")));
    List<String> terms =
        Run.of("extract", Samples.write(dir.resolve("t.txt"), text), "--top", 20).column("term");
    assertThat(terms).contains("電池管理系統");
    assertThat(terms.stream().map(TermKey::of))
        .containsExactlyInAnyOrderElementsOf(
            Run.of("extract", Samples.CHINESE.resolve("management.txt"), "--top", 20)
                .column("term")
                .stream()
                .map(TermKey::of)
                .toList());
  }

  @Test
  void aLexiconPutsItsTermsFirstAndLiftsTheirRelatives() throws IOException {
    Path lexicon =
        Samples.write(
            dir.resolve("known.txt"),
            "expansion valve\nelectronic expansion valve\nwork best with underfloor heating\n");
    List<String> before = Run.of("extract", Samples.ENGLISH, "--top", 0).column("term");
    List<String> after =
        Run.of("extract", Samples.ENGLISH, "--top", 0, "--lexicon", lexicon).column("term");
    assertThat(after.subList(0, 3))
        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(lexicon));
    assertThat(after.indexOf("reversing valve")).isLessThan(before.indexOf("reversing valve"));
  }

  @Test
  void aBackgroundMayBeDocumentsOrAListOfCounts() throws IOException {
    Path text = Samples.write(dir.resolve("in.txt"), "rotor, hub");
    Path documents =
        Samples.write(dir.resolve("general/a.txt"), "The rotor and the rotor.").getParent();
    Path list = Samples.write(dir.resolve("counts.txt"), "hub 20\nthe 50\n");
    assertThat(
            Run.of("extract", text, "--ranker", "weirdness", "--background", documents)
                .column("term"))
        .containsExactly("hub", "rotor");
    assertThat(
            Run.of("extract", text, "--ranker", "weirdness", "--background", list).column("term"))
        .containsExactly("rotor", "hub");
  }

  @Test
  void learnedDelimitersAreUsed() throws IOException {
    Path text = Samples.write(dir.resolve("in.txt"), "签订合同。签订保密协议。");
    Path delimiters = dir.resolve("delimiters.txt");
    assertThat(
            Run.of(
                    "learn-delimiters",
                    text,
                    "--lexicon",
                    Samples.write(dir.resolve("known.txt"), "合同\n"),
                    "--out",
                    delimiters)
                .exit())
        .isZero();
    assertThat(
            Run.of("extract", text, "--candidates", "delimiter", "--delimiters", delimiters)
                .column("term"))
        .containsExactlyInAnyOrder("合同", "保密协议");
    assertThat(
            Run.of("extract", text, "--candidates", "delimiter", "--delimiters", "stop-words")
                .column("term"))
        .containsExactlyInAnyOrder("签订合同", "签订保密协议");
  }

  @Test
  void crfCandidatesAreWhatTheTaggerMarks() throws IOException {
    Path model = dir.resolve("battery.crf");
    assertThat(
            Run.of(
                    "train",
                    Samples.CHINESE,
                    "--lexicon",
                    Samples.write(dir.resolve("known.txt"), "电解液\n隔膜\n正极材料\n"),
                    "--out",
                    model)
                .exit())
        .isZero();
    assertThat(
            Run.of("extract", Samples.CHINESE, "--candidates", "crf", "--model", model, "--top", 0)
                .column("term"))
        .contains("电解液", "隔膜")
        .hasSizeLessThan(20);
  }

  @Test
  void anAnnotatedCorpusIsExtractedAfreshByAnotherMethod() {
    assertThat(Run.of("extract", Samples.CHINESE, "--xmi", dir).exit()).isZero();
    assertThat(Run.of("extract", dir, "--candidates", "delimiter", "--top", 0).column("term"))
        .containsExactlyInAnyOrderElementsOf(
            Run.of("extract", Samples.CHINESE, "--candidates", "delimiter", "--top", 0)
                .column("term"));
  }

  @Test
  void anEmptyResultSaysWhy() throws IOException {
    Run run = Run.of("extract", Samples.write(dir.resolve("in.txt"), "的，了。123"));
    assertThat(run.column("term")).isEmpty();
    assertThat(run.err()).contains("only delimiters, numbers and punctuation");
  }

  @ParameterizedTest
  @CsvSource({
    "missing, '', 1, missing",
    "empty, '', 1, empty",
    "binary.txt, '', 1, binary.txt",
    "in.txt, --nonsense, 2, --nonsense",
    "in.txt, --ranker=best, 2, best",
    "in.txt, --ranker=svm, 2, --lexicon",
    "in.txt, --threads=0, 2, --threads",
    "in.txt, --top=-1, 2, --top",
    "in.txt, --lexicon=none.txt, 1, none.txt",
    "in.txt, --delimiters=none.txt, 1, none.txt",
    "in.txt, --ranker-model=pom.xml, 1, not a ranker model",
    "in.txt, --candidates=crf, 2, --model"
  })
  void badInputGetsOneLineAndLeavesTheOutputsAlone(
      String input, String option, int exit, String named) throws IOException {
    Samples.write(dir.resolve("in.txt"), "神经网络");
    Files.createDirectory(dir.resolve("empty"));
    Files.write(
        dir.resolve("binary.txt"),
        new byte[] {
          0x7F, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0x3E, 0, 1, 0, 0, 0
        });
    Path out = Samples.write(dir.resolve("out/terms.tsv"), "earlier");
    Run run =
        Run.of(
            "extract",
            dir.resolve(input),
            "--out",
            out,
            "--xmi",
            dir.resolve("out/xmi"),
            option.isEmpty() ? "--top=5" : option);
    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.err().lines())
        .singleElement()
        .asString()
        .startsWith("termhood: ")
        .contains(named);
    assertThat(out).hasContent("earlier");
    assertThat(out.getParent().toFile().list()).containsExactly("terms.tsv");
  }

  @Test
  void runningOutOfMemoryEndsWithAdvice() {
    StringWriter err = new StringWriter();
    assertThat(
            Failure.report(new IllegalStateException(new OutOfMemoryError()), new PrintWriter(err)))
        .isEqualTo(1);
    assertThat(err.toString().lines()).singleElement().asString().contains("JAVA_OPTS=-Xmx");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "extract",
        "explain",
        "align",
        "train",
        "tag",
        "cross-validate",
        "learn-delimiters",
        "train-ranker",
        "evaluate",
        "compare",
        "run"
      })
  void everyCommandHasHelpWithAnExample(String command) {
    Run run = Run.of(command, "--help");
    assertThat(run.exit()).isZero();
    assertThat(run.out()).contains("Example", "  termhood " + command + " ");
  }
}
