package org.termhood.memory;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.input.InputFile;
import org.termhood.text.InputException;

class MemoryTest {
  private static final List<String> BOTH =
      List.of("打开接线盒。=Open the junction box.", "更换熔断器。=Replace the fuse.");

  private static final String UNITS =
      """
      <tu><tuv xml:lang="en-US"><seg>Open the <bpt i="1">&lt;b title="<sub>tip</sub>"></bpt>junction<ph>&lt;br/></ph>box<ept i="1">&lt;/b></ept>.</seg></tuv>
        <tuv xml:lang="fr"><seg>Ouvrez la boîte.</seg></tuv>
        <tuv xml:lang="ZH-cn"><note>注</note><seg>打开<hi>接线</hi>
          盒。</seg></tuv></tu>
      <tu><tuv xml:lang="en"><seg>No translation.</seg></tuv></tu>
      <tu><tuv lang="zh_Hans"><seg><![CDATA[更换熔断器。]]></seg></tuv><tuv lang="EN"><seg>Replace the fuse.</seg></tuv></tu>
      """;

  private static String tmx(String prolog, String units) {
    return prolog + "<tmx version=\"1.4\"><header srclang=\"en\"/><body>" + units + "</body></tmx>";
  }

  private static String unit(String chinese, String english) {
    return "<tu><tuv xml:lang='zh'><seg>"
        + chinese
        + "</seg></tuv><tuv xml:lang='en'><seg>"
        + english
        + "</seg></tuv></tu>";
  }

  private static InputFile file(String name, String text) {
    return file(name, text.getBytes(UTF_8));
  }

  private static InputFile file(String name, byte[] bytes) {
    return new InputFile(name, null, () -> new ByteArrayInputStream(bytes));
  }

  private static List<String> read(InputFile... files) {
    return read(Direction.of(null, null), files);
  }

  private static List<String> read(Direction direction, InputFile... files) {
    List<String> pairs = new ArrayList<>();
    for (MemoryFile file :
        MemoryFile.among(
            List.of(files),
            null,
            fault -> {
              throw fault;
            })) {
      try (Memory memory = file.open(direction, null)) {
        for (PairBatch batch = memory.next(); batch != null; batch = memory.next()) {
          batch.pairs().forEach(pair -> pairs.add(pair.source() + "=" + pair.target()));
        }
      }
    }
    return pairs;
  }

  @Test
  void tmxGivesPlainTextByLanguageCodeWhateverTheOrder() {
    assertThat(read(file("a.tmx", tmx("", UNITS)))).isEqualTo(BOTH);
    assertThat(read(Direction.of(null, "zh"), file("stdin", tmx("", UNITS))))
        .containsExactly("Open the junction box.=打开接线盒。", "Replace the fuse.=更换熔断器。");
  }

  @Test
  void utf16WithADoctypeIsOrdinary() {
    String prolog = "<?xml version='1.0' encoding='UTF-16'?><!DOCTYPE tmx SYSTEM 'tmx14.dtd'>";
    assertThat(read(file("a.tmx", tmx(prolog, UNITS).getBytes(UTF_16)))).isEqualTo(BOTH);
  }

  @Test
  void noDtdOrEntityIsFetched(@TempDir Path folder) throws IOException {
    Path dtd = Files.writeString(folder.resolve("broken.dtd"), "not a DTD <");
    Path other = Files.writeString(folder.resolve("other.txt"), "OUTSIDE");
    String prolog =
        "<!DOCTYPE tmx SYSTEM '%s' [<!ENTITY out SYSTEM '%s'><!ENTITY own 'fuse'><!ENTITY %% p SYSTEM '%s'>%%p;]>"
            .formatted(dtd.toUri(), other.toUri(), dtd.toUri());
    assertThat(read(file("a.tmx", tmx(prolog, unit("熔断器&out;", "the &own;")))))
        .containsExactly("熔断器=the fuse");
  }

  @Test
  void runawayEntitiesAndNestingAreRefused() {
    StringBuilder prolog = new StringBuilder("<!DOCTYPE tmx [<!ENTITY e0 'ha'>");
    for (int i = 1; i < 10; i++) {
      prolog.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>");
    }
    assertThatThrownBy(() -> read(file("a.tmx", tmx(prolog + "]>", unit("笑", "&e9;")))))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("entity expansions");
    assertThatThrownBy(() -> read(file("a.tmx", tmx("", unit("深", "<hi>".repeat(600))))))
        .hasMessage("a.tmx:1: elements nest deeper than the limit of 500");
  }

  @Test
  void aRegionChoosesAmongVariants() {
    InputFile file =
        file(
            "a.tmx",
            tmx(
                "",
                "<tu><tuv xml:lang='zh-TW'><seg>軟體</seg></tuv><tuv xml:lang='zh-CN'><seg>软件</seg></tuv>"
                    + "<tuv xml:lang='en'><seg>software</seg></tuv></tu>"));
    assertThat(read(file)).containsExactly("软件=software");
    assertThat(read(Direction.of("zh_Hant", null), file)).containsExactly("軟體=software");
  }

  @Test
  void aMemoryInOtherLanguagesIsRefusedWithTheirCodes() {
    assertThatThrownBy(
            () -> read(file("a.tmx", tmx("", unit("接続箱", "box").replace("'zh'", "'ja'")))))
        .hasMessage("a.tmx: no unit is translated between zh and en; its text is in en, ja");
  }

  @Test
  void malformedXmlIsNamedWithItsLine() {
    assertThatThrownBy(() -> read(file("a.tmx", "<tmx>\n<body>\n<tu><tuv>")))
        .hasMessageStartingWith("a.tmx:3: not well-formed XML");
  }

  @Test
  void xliff12LeavesOutSuggestionsAndCodes() {
    String xliff =
        """
        <xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
        <file source-language="en-GB" target-language="zh-CN"><body><group>
        <trans-unit id="1"><source>Open the <g id="1">junction box</g><x id="2"/>.</source>
          <seg-source><mrk mtype="seg" mid="1">Open the junction box.</mrk></seg-source>
          <target><mrk mtype="seg" mid="1">打开<ph id="3">{0}</ph>接线盒。</mrk></target></trans-unit>
        <trans-unit id="2"><source>New.</source><alt-trans><target>建议。</target></alt-trans></trans-unit>
        </group></body></file>
        <file source-language="zh" target-language="en"><body>
        <trans-unit id="1"><source>更换熔断器。</source><target>Replace the fuse.</target></trans-unit>
        </body></file></xliff>""";
    assertThat(read(file("a.sdlxliff", xliff))).isEqualTo(BOTH);
  }

  @Test
  void xliff2GivesAPairForEachSegment() {
    String xliff =
        """
        <xliff version="2.1" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="zh-Hans"
          xmlns:mtc="urn:oasis:names:tc:xliff:matches:2.0"><file id="f"><unit id="1">
        <mtc:matches><mtc:match ref="#s"><source>Old.</source><target>旧。</target></mtc:match></mtc:matches>
        <originalData><data id="d">&lt;b></data></originalData>
        <segment id="s"><source>Open the <pc id="1">junction box</pc>.</source><target>打开<sc id="2"/>接线盒。</target></segment>
        <ignorable><source> </source></ignorable>
        <segment><source>Replace the fuse.</source><target>更换熔断器。</target></segment>
        </unit></file></xliff>""";
    assertThat(read(file("a.xlf", xliff))).isEqualTo(BOTH);
  }

  @Test
  void poLeavesOutFuzzyAndObsoleteEntries() {
    String po =
        """
        #, fuzzy
        msgid ""
        msgstr ""
        "Language-Team: French\\n"
        "Language: zh_CN\\n"

        #: manual.rst:1
        msgctxt "menu"
        msgid "Open the "
        "junction box.\\n"
        msgstr "打开"
        "接线盒。"

        #, fuzzy, c-format
        msgid "Doubtful."
        msgstr "可疑。"

        #, fuzzy
        #~ msgid "Old."
        #~ msgstr "旧。"

        msgid "Replace the fuse."
        msgid_plural "Replace the fuses."
        msgstr[0] "更换熔断器。"
        msgid "Say \\"a\\\\n\\""
        msgstr "说"
        """;
    assertThat(read(file("a.po", po))).containsExactly(BOTH.get(0), BOTH.get(1), "说=Say \"a\\n\"");
    assertThatThrownBy(() -> read(file("a.po", "msgid \"a\"\nmsgstr 甲\n")))
        .hasMessageStartingWith("a.po:2: ");
  }

  @Test
  void columnsAreFoundByScriptOrHeaderAndNotByPosition() {
    assertThat(read(file("a.txt", "Open the junction box.\t打开接线盒。\nReplace the fuse.\t更换熔断器。\n")))
        .isEqualTo(BOTH);
    assertThat(
            read(
                file(
                    "a.tsv",
                    "编号\t原文\t译文\nu1\t打开接线盒。\tOpen the junction box.\nu2\t更换熔断器。\tReplace the fuse.\n")))
        .isEqualTo(BOTH);
    String titled =
        "Manual;;\n\nEnglish (US);备注;ZH-cn\nOpen the junction box.;已审;打开接线盒。\n;;\nReplace the fuse.;已审;更换熔断器。\n";
    assertThat(read(file("a.csv", titled.getBytes(Charset.forName("GB18030"))))).isEqualTo(BOTH);
    assertThatThrownBy(() -> read(file("a.tsv", "one\tun\ntwo\tdeux\n")))
        .hasMessageContaining("holds Chinese");
  }

  @Test
  void aWorkbookIsATable() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "test", "1.0")) {
      Worksheet sheet = book.newWorksheet("memory");
      for (int row = 0; row < BOTH.size(); row++) {
        sheet.value(row, 1, BOTH.get(row).split("=", 2)[0]);
        sheet.value(row, 0, BOTH.get(row).split("=", 2)[1]);
      }
    }
    assertThat(read(file("a.xlsx", bytes.toByteArray()))).isEqualTo(BOTH);
  }

  @Test
  void lineParallelFilesPairUpByScriptAndName() {
    String chinese = "打开接线盒。\n\n更换熔断器。\n\n";
    String english = "Open the junction box.\r\n\r\nReplace the fuse.";
    assertThat(read(file("one.txt", english), file("two.txt", chinese))).isEqualTo(BOTH);
    assertThat(
            read(
                file("en/a.txt", english),
                file("en/b.txt", "Stop."),
                file("zh-CN/a.txt", chinese),
                file("zh-CN/b.txt", "停止。")))
        .containsExactly(BOTH.get(0), BOTH.get(1), "停止。=Stop.");
  }

  @Test
  void filesOfUnequalLengthAreRefusedWithBothCounts() {
    assertThatThrownBy(() -> read(file("a.zh", "一\n二\n三\n"), file("a.en", "one\ntwo\n")))
        .hasMessageStartingWith("a.zh has 3 lines and a.en has 2");
  }

  @Test
  void unitsThatArePassedOverAreCounted() {
    String units = UNITS + unit("长".repeat(SentencePair.MAX_LENGTH + 1), "long");
    try (Memory memory =
        new MemoryFile(file("a.tmx", tmx("", units)), null).open(Direction.of("zh", "en"), null)) {
      assertThat(memory.next().pairs()).extracting(SentencePair::line).containsExactly(1, 6);
      assertThat(memory.notes())
          .containsExactly(
              "a.tmx: passed over 1 unit without a translation",
              "a.tmx: passed over 1 unit longer than the limit of 10,000 characters, the first at line 7");
    }
  }
}
