package org.termhood.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.hankcs.hanlp.HanLP;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.termhood.input.Samples;
import org.termhood.input.TermFile;
import org.termhood.text.Folding;

/**
 * One corpus in each format and encoding. With {@code -Dcorpus=FOLDER} it takes 150 Chinese text
 * files from there in place of its own, and prints the figures for the manual.
 */
class SameTermsTest {
  private static final Charset BIG5 = Charset.forName("Big5");
  private static final String FOLDER = System.getProperty("corpus");
  private static final List<String> FRAMES =
      List.of("本文分析了%s与%s的关系，并且给出了%s的计算方法。", "当%s发生故障时，%s会通过%s发出警报。", "实验表明，%s对%s的影响大于%s。");

  @TempDir static Path scratch;
  private static List<List<String>> simplified;
  private static List<List<String>> traditional;
  private static List<String> expected;

  @BeforeAll
  static void extractFromUtf8() throws IOException {
    simplified = FOLDER == null ? composed() : read(Path.of(FOLDER));
    traditional =
        simplified.stream().map(d -> d.stream().map(SameTermsTest::inBig5).toList()).toList();
    expected = top(save("UTF-8", traditional));
    assertThat(expected).hasSize(100);
  }

  @ParameterizedTest
  @CsvSource({
    "GB18030,100",
    "Big5,100",
    "UTF-16,100",
    "x-UTF-16LE-BOM,100",
    "md,100",
    "html,100",
    "docx,100",
    "xmi,100",
    "wrapped,95",
    "pdf,95"
  })
  void everyFormatGivesTheSameTop100(String format, int least) throws IOException {
    List<String> found = top(format.equals("xmi") ? annotated() : save(format, traditional));
    assertThat(shared(format, found, expected)).isGreaterThanOrEqualTo(least);
  }

  @Test
  void traditionalGivesTheTermsOfSimplifiedAsItWroteThem() throws IOException {
    List<String> plain = top(save("UTF-8", simplified));
    assertThat(
            shared(
                "Simplified",
                plain.stream().map(Folding::fold).toList(),
                expected.stream().map(Folding::fold).toList()))
        .isGreaterThanOrEqualTo(95);
    String text = traditional.stream().flatMap(List::stream).collect(Collectors.joining("\n"));
    assertThat(expected).allMatch(text::contains).isNotEqualTo(plain);
  }

  private static long shared(String format, List<String> found, List<String> wanted) {
    long shared = found.stream().filter(wanted::contains).count();
    if (FOLDER != null) {
      System.out.println(format + "\t" + shared);
    }
    return shared;
  }

  private static List<String> top(Path folder) {
    Path out = scratch.resolve("terms.tsv");
    Run run = Run.of("extract", folder, "--top", 100, "--threads", 1, "--out", out);
    assertThat(run.exit()).as(run.err()).isZero();
    return TermFile.read(out);
  }

  private static Path annotated() throws IOException {
    Path xmi = scratch.resolve("xmi");
    assertThat(Run.of("extract", save("UTF-8", traditional), "--xmi", xmi).exit()).isZero();
    return xmi;
  }

  private static Path save(String format, List<List<String>> documents) throws IOException {
    Path folder = Files.createTempDirectory(scratch, format);
    String extension = format.matches("md|html|docx|pdf") ? format : "txt";
    for (int i = 0; i < documents.size(); i++) {
      Files.write(
          folder.resolve("%03d.%s".formatted(i, extension)), bytes(format, documents.get(i)));
    }
    return folder;
  }

  private static byte[] bytes(String format, List<String> lines) throws IOException {
    return switch (format) {
      case "md" ->
          (each(lines, line -> line.replaceAll("\\p{Punct}", "\\\\$0") + "\n\n")
                  + "```\n程式碼區塊\n```\n")
              .getBytes(UTF_8);
      case "html" ->
          ("<script>alert('指令碼')</script>"
                  + each(lines, line -> "<p>" + escaped(line) + "</p>")
                  + "<pre>程式碼區塊</pre>")
              .getBytes(BIG5);
      case "docx" -> Samples.docx(each(lines, line -> Samples.paragraph(escaped(line))));
      case "wrapped" -> String.join("\r\n", Samples.cut(lines, 30)).getBytes(UTF_8);
      case "pdf" -> Samples.pdf(pages(Samples.cut(lines, 30)));
      default -> String.join("\n", lines).getBytes(Charset.forName(format));
    };
  }

  private static List<List<String>> pages(List<String> lines) {
    List<List<String>> pages = new ArrayList<>();
    for (int at = 0; at < lines.size(); at += 20) {
      List<String> page = new ArrayList<>(lines.subList(at, Math.min(lines.size(), at + 20)));
      page.add("- " + (pages.size() + 1) + " -");
      pages.add(page);
    }
    return pages;
  }

  private static String each(List<String> lines, UnaryOperator<String> markup) {
    return lines.stream().map(markup).collect(Collectors.joining());
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  /** Traditional characters, as far as Big5 has them. */
  private static String inBig5(String line) {
    String converted = HanLP.s2hk(line);
    // HanLP prefers some forms that Big5 lacks.
    for (String forms : "户戶 羣群 爲為 着著 啓啟 峯峰 説說 閲閱 藴蘊 温溫 衞衛 裏裡 兑兌".split(" ")) {
      converted = converted.replace(forms.charAt(0), forms.charAt(1));
    }
    return new String(converted.getBytes(BIG5), BIG5);
  }

  private static List<List<String>> read(Path folder) throws IOException {
    List<List<String>> documents = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.sorted().limit(150).toList()) {
        documents.add(
            Files.readAllLines(file).stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList());
      }
    }
    return documents;
  }

  private static List<List<String>> composed() {
    Random random = new Random(6);
    List<List<String>> documents = new ArrayList<>();
    for (int document = 0; document < 4; document++) {
      List<String> lines = new ArrayList<>(List.of(term(random) + "的研究"));
      for (int paragraph = 0; paragraph < 15; paragraph++) {
        lines.add(each(FRAMES, frame -> frame.formatted(term(random), term(random), term(random))));
      }
      documents.add(lines);
    }
    return documents;
  }

  private static String term(Random random) {
    String[] parts = "叶片 齿轮 轴承 液压 偏航 电网 电缆 转子 定子 塔架 风速 温度 振动".split(" ");
    String[] heads = "传感器 控制器 模型 载荷 系统 保护装置 监测单元 信号 阈值 曲线".split(" ");
    return parts[random.nextInt(parts.length)] + heads[random.nextInt(heads.length)];
  }
}
