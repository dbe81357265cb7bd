package org.termhood.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.input.Table;

class AlignCommandTest {
  private static final Path MEMORY = Path.of("examples/solar.tmx");

  @TempDir Path folder;

  private static Run align(Object... options) {
    return Run.of(Stream.concat(Stream.of("align", MEMORY), Stream.of(options)).toArray());
  }

  private static List<String> joined(Run run, String first, String second) {
    List<String> left = run.column(first);
    List<String> right = run.column(second);
    return IntStream.range(0, left.size()).mapToObj(i -> left.get(i) + "=" + right.get(i)).toList();
  }

  private static List<String> pairs(Run run) {
    return joined(run, "source", "target");
  }

  private static double[] numbers(Run run, String column) {
    return run.column(column).stream().mapToDouble(Double::parseDouble).toArray();
  }

  @Test
  void eachTermGetsItsWholeTranslationAndInconsistencyShows() {
    Run run = align("--top", 0);
    assertThat(pairs(run))
        .contains(
            "光伏组件=photovoltaic module",
            "开路电压=open-circuit voltage",
            "逆变器=inverter",
            "荷电状态=state of charge",
            "最大功率点跟踪=maximum power point tracking");
    assertThat(run.column("source")).doesNotHaveDuplicates();
    assertThat(joined(run, "source", "alternatives")).contains("隔离开关=disconnector (2)", "逆变器=");
    assertThat(joined(run, "source", "frequency")).contains("开路电压=4");
    int row = run.column("source").indexOf("开路电压");
    assertThat(run.column("source_example").get(row)).contains("开路电压");
    assertThat(run.column("target_example").get(row)).contains("open-circuit voltage");
  }

  @Test
  void theOtherDirectionWorksToo() {
    assertThat(pairs(align("--source", "en", "--top", 0)))
        .contains("photovoltaic module=光伏组件", "circuit breaker=断路器", "inverter=逆变器");
  }

  @Test
  void aGlossInBracketsPairsWordsThatOccurOnce() throws IOException {
    Path more =
        Files.writeString(
            folder.resolve("more.tsv"),
            "夜间，鸟粪会导致蜗牛纹（snail trails）。\tSnail trails are caused at night by bird droppings.\n");
    assertThat(pairs(align(more, "--top", 0))).anyMatch("蜗牛纹=snail trails"::equalsIgnoreCase);
  }

  @Test
  void theMismatchedPairHeadsTheSuspects() {
    Path report = folder.resolve("suspects.tsv");
    assertThat(align("--suspects", report).exit()).isZero();
    List<Table.Row> rows = Table.read(report);
    assertThat(rows).hasSizeBetween(2, 4);
    assertThat(rows.get(1).cells()).startsWith("solar.tmx", "71").contains("储能电池只能由电工安装。");
    align("--suspects", report, "--top", 0, "--aligner", "llr");
    assertThat(Table.read(report)).hasSize(1 + 66);
  }

  @Test
  void thePapersScoreIsTheRatioOfTheSentenceCounts() throws IOException {
    Path memory =
        Files.writeString(
            folder.resolve("m.tsv"), "电池\tbattery\n电池\tbattery\n电池\tcell\n电网\tgrid\n");
    Run run = Run.of("align", memory, "--aligner", "llr");
    assertThat(pairs(run)).containsExactly("电池=battery");
    // Observed 2 1 / 0 1; expected 1.5 1.5 / 0.5 0.5.
    double byHand = 2 * (2 * Math.log(2 / 1.5) + Math.log(1 / 1.5) + Math.log(1 / 0.5));
    assertThat(numbers(run, "score")[0]).isBetween(byHand - 1e-4, byHand + 1e-4);
    assertThat(pairs(Run.of("align", memory, "--aligner", "llr", "--min-frequency", 1)))
        .containsExactly("电网=grid", "电池=battery", "电池=cell");
  }

  @Test
  void thresholdTopAndRatioEachNarrowThePapersList() {
    Run all = align("--aligner", "llr-termhood", "--top", 0);
    assertThat(pairs(align("--aligner", "llr-termhood", "--top", 7)))
        .isEqualTo(pairs(all).subList(0, 7));
    int above = (int) java.util.Arrays.stream(numbers(all, "score")).filter(s -> s >= 15).count();
    assertThat(pairs(align("--aligner", "llr-termhood", "--threshold", 15)))
        .isNotEmpty()
        .isEqualTo(pairs(all).subList(0, above));
    assertThat(pairs(align("--aligner", "llr-termhood", "--top", 0, "--max-termhood-ratio", 1.1)))
        .isNotEmpty()
        .hasSizeLessThan(pairs(all).size())
        .isSubsetOf(pairs(all));
  }

  @Test
  void crfCandidatesComeFromTheModel() throws IOException {
    Path text =
        Files.writeString(folder.resolve("a.txt"), "检查逆变器。\n逆变器显示温度。\n请重启逆变器。\n用清水清洗。\n".repeat(5));
    Path lexicon = Files.writeString(folder.resolve("terms.txt"), "逆变器\n");
    Path model = folder.resolve("model");
    assertThat(Run.of("train", text, "--lexicon", lexicon, "--out", model).exit()).isZero();
    Run run = align("--aligner", "llr", "--candidates", "crf", "--model", model, "--top", 0);
    assertThat(pairs(run)).contains("逆变器=inverter");
    assertThat(run.column("source")).doesNotContain("温度", "取决于");
    assertThat(align("--candidates", "crf").exit()).isEqualTo(2);
  }

  @Test
  void thePipelineFilesGiveTheCommandsResult() throws IOException {
    for (String pipeline : List.of("align", "align-cpe")) {
      Path out = folder.resolve(pipeline + ".tsv");
      Run run = Run.of("run", "pipelines/" + pipeline + ".xml", "--input", MEMORY, "--out", out);
      assertThat(run.exit()).as(run.err()).isZero();
      assertThat(Files.readString(out)).isEqualTo(align().out());
    }
  }

  @Test
  void aBrokenMemoryAmongOthersIsNamedAndAloneLeavesTheOutputAsItWas() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.tmx"), "<tmx><body><tu>");
    Path out = Files.writeString(folder.resolve("out.tsv"), "earlier");
    Run alone = Run.of("align", broken, "--out", out, "--xmi", folder.resolve("xmi"));
    assertThat(alone.exit()).isEqualTo(1);
    assertThat(alone.err()).hasLineCount(1).contains("broken.tmx:1: not well-formed");
    assertThat(out).hasContent("earlier");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("broken.tmx", "out.tsv");

    Run among = align(broken, "--out", out);
    assertThat(among.exit()).isEqualTo(1);
    assertThat(among.err()).contains("skipped broken.tmx");
    assertThat(Files.readString(out)).contains("inverter");
  }

  @Test
  void noOutputReplacesAnInputAndMisuseIsRefused() throws IOException {
    Path memory = Files.writeString(folder.resolve("m.tsv"), "电池\tbattery\n");
    for (String option : List.of("--out", "--suspects")) {
      assertThat(Run.of("align", memory, option, memory).exit()).isEqualTo(1);
    }
    assertThat(memory).hasContent("电池\tbattery\n");
    assertThat(align("--source", "zh", "--target", "zh-TW").exit()).isEqualTo(2);
    assertThat(align("--target", "fr").err()).contains("'fr' is not zh or en");
    assertThat(align("--top", -1).exit()).isEqualTo(2);
  }
}
