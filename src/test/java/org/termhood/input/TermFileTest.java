package org.termhood.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.input.TermFile.Pair;

class TermFileTest {
  private static final List<String> TERMS = List.of("叶片", "偏航系统", "轮毂");
  private static final List<Pair> PAIRS = List.of(new Pair("叶片", "blade"), new Pair("轮毂", "hub"));

  @TempDir Path folder;

  /** Writes "name=content". */
  private Path file(String sample) throws IOException {
    String[] parts = sample.split("=", 2);
    Path file = folder.resolve(parts[0]);
    return parts[0].endsWith(".xlsx")
        ? Files.write(file, Samples.xlsx(parts[1]))
        : Files.writeString(file, parts[1]);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.txt=\n 叶片 \r\n\r\n偏航系统\r\n轮毂\r\n叶片",
        "a.txt=# made in May\n術語\n叶片\n偏航系统\n轮毂\n",
        "a.txt=风电术语表\n\n叶片\n偏航系统\n轮毂\n",
        "a.txt=Wind power\n\nTerm\n叶片\n偏航系统\n轮毂\n",
        "a.txt=叶片 30 n\n偏航系统 5 nz\n轮毂 7\n",
        "a.txt=叶片 n 30\n偏航系统 nz 5\n轮毂 n 7 v 1\n",
        "a.txt=叶片\tblade\n偏航系统\n轮毂\thub\n",
        "a.tsv=rank\tterm\tscore\n1\t叶片\t0.9\n2\t偏航系统\t0.8\n3\t轮毂\t0.7\n",
        "a.csv=Wind power;;\nMay 2020;;\n;;\nNo.;TERM;Note\n1;叶片;x\n;;\n2;偏航系统;\n3;轮毂;y, z\n",
        "a.csv=Begriff,Anzahl\n叶片,3\n偏航系统,2\n轮毂,1\n",
        "a.csv=1,叶片\n2,偏航系统\n3,轮毂\n",
        "a.csv=Wind power glossary\nterm\n叶片\n偏航系统\n轮毂\n",
        "a.xlsx=风电\n\n|序号|术语|定义\n|1|叶片|捕获风能\n\n|2|偏航系统\n|3|轮毂",
        "a.xlsx=叶片\n偏航系统\n轮毂"
      })
  void everyWayOfSavingAListGivesItsTerms(String sample) throws IOException {
    assertThat(TermFile.read(file(sample))).isEqualTo(TERMS);
  }

  @Test
  void aPlainListLosesNothingThatCouldBeATerm() throws IOException {
    List<String> terms =
        List.of(
            "glossary",
            "term",
            "1,2-dichloroethane",
            "\"早熟\"收敛",
            "\"open",
            "C#",
            "#",
            "Wi-Fi 6",
            "a; b");
    assertThat(TermFile.read(file("a.txt=" + String.join("\n", terms)))).isEqualTo(terms);
    assertThat(TermFile.read(file("a.txt=Wi-Fi 6\n\nWindows 11\n")))
        .containsExactly("Wi-Fi 6", "Windows 11");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.tsv=叶片\tblade\n轮毂\thub\n",
        "a.txt=叶片,blade\n轮毂,hub\n",
        "a.tsv=Wind power\n叶片\tblade\n轮毂\thub\n",
        "a.tsv=score\tTarget\tSource\n0.9\tblade\t叶片\n0.8\thub\t轮毂\n",
        "a.csv=My list,\nzh-CN,en_US\n叶片,blade\n塔筒,\n轮毂,hub\n",
        "a.xlsx=序号|中文|英文\n1|叶片|blade\n2|轮毂|hub",
        """
        a.tbx=<?xml version="1.0"?><!DOCTYPE martif SYSTEM "absent.dtd">
        <martif xml:lang="zh-CN"><text><body>
        <termEntry><langSet xml:lang="de"><tig><term>Blatt</term></tig></langSet>
        <langSet xml:lang="EN"><ntig><termGrp><term>bl<hi>ade</hi></term></termGrp></ntig></langSet>
        <langSet xml:lang="zh"><tig><term>叶片</term><termNote>noun</termNote></tig></langSet></termEntry>
        <termEntry><langSet xml:lang="zh-CN"><tig><term><![CDATA[轮毂]]></term></tig></langSet>
        <langSet xml:lang="en-GB"><tig><term> hub </term></tig></langSet></termEntry></body></text></martif>""",
        """
        a.xml=<tbx xmlns="urn:iso:std:iso:30042:ed-2"><text><body>
        <conceptEntry><langSec xml:lang="zh"><termSec><term>叶片</term></termSec></langSec>
        <langSec xml:lang="en"><termSec><term>blade</term></termSec></langSec></conceptEntry>
        <conceptEntry><langSec xml:lang="zh"><termSec><term>轮毂</term></termSec></langSec>
        <langSec xml:lang="en"><termSec><term>hub</term></termSec></langSec></conceptEntry></body></text></tbx>"""
      })
  void everyWayOfSavingAGlossaryGivesItsPairs(String sample) throws IOException {
    assertThat(TermFile.readPairs(file(sample))).isEqualTo(PAIRS);
  }

  @Test
  void aBilingualGlossaryIsALexiconOfBothLanguages() throws IOException {
    assertThat(TermFile.read(file("a.csv=Chinese,English,Note\n叶片,blade,x\n")))
        .containsExactly("叶片", "blade");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.txt=blade 1200\nhub 4\nhub 3\n",
        "a.txt=word count\nblade 1200\nhub 7\n",
        "a.txt=   1200 blade\n      7 hub\n",
        "a.tsv=1200\tblade\n7\thub\n",
        "a.csv=Word,Count\nblade,\"1,200\"\nhub,7.0\n",
        "a.tsv=term\tscore\tfrequency\nblade\t0.9\t1200\nhub\t0.5\t7\n",
        "a.csv=Entry,Corpus\nword,count\nblade,1.2E+03\nhub,７\nTotal,1207\n",
        "a.xlsx=blade|1200\nhub|7"
      })
  void everyWayOfSavingCountsGivesThem(String sample) throws IOException {
    assertThat(TermFile.readCounts(file(sample))).isEqualTo(Map.of("blade", 1200L, "hub", 7L));
  }

  @Test
  void anAmbiguousCountIsNamedWithItsLine() {
    assertThatThrownBy(() -> TermFile.readCounts(file("a.tsv=hub\t7\n\nblade\t1.200\n")))
        .hasMessageContaining("a.tsv:3:")
        .hasMessageContaining("'1.200'");
  }

  @Test
  void anEmptyListIsTakenForAFailedExport() {
    assertThatThrownBy(() -> TermFile.read(file("a.csv=term,score\n")))
        .hasMessageEndingWith("a.csv: the list is empty");
  }

  @Test
  void aListOfSingleTermsIsNoGlossary() {
    assertThatThrownBy(() -> TermFile.readPairs(file("a.txt=blade\nhub\n")))
        .hasMessageContaining("two columns");
  }

  @Test
  void aTermbaseCannotPullInAnotherFile() throws IOException {
    Path other = file("other.txt=private");
    Path tbx =
        file(
            "a.tbx=<!DOCTYPE martif [<!ENTITY x SYSTEM '"
                + other.toUri()
                + "'>]>"
                + "<martif><termEntry><term>&x;</term></termEntry></martif>");
    assertThatThrownBy(() -> TermFile.read(tbx)).hasMessageContaining("not valid TBX");
  }

  @Test
  void otherXmlAndTruncatedTbxAreRefused() {
    assertThatThrownBy(() -> TermFile.read(file("a.tbx=<tmx/>"))).hasMessageContaining("not TBX");
    assertThatThrownBy(() -> TermFile.read(file("a.tbx=<martif>\n<text>")))
        .hasMessageContaining("a.tbx:2: truncated");
  }
}
