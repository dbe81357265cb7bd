package org.termhood.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.termhood.crf.MarkedSamples.CHINESE;
import static org.termhood.crf.MarkedSamples.CHINESE_TERMS;
import static org.termhood.crf.MarkedSamples.ENGLISH;
import static org.termhood.crf.MarkedSamples.bio;
import static org.termhood.crf.MarkedSamples.plain;
import static org.termhood.crf.MarkedSamples.writeBio;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.crf.ModelFile;
import org.termhood.language.Language;

class TaggingCommandsTest {
  private static final List<String> UNSEEN = List.of("本文采用[决策树]对[雷达信号]进行分析。", "今天的天气很好。");

  @TempDir static Path shared;
  private static Path marked;
  private static Path model;

  @TempDir Path folder;

  @BeforeAll
  static void trainAModel() throws IOException {
    marked = writeBio(shared.resolve("zh.bio"), CHINESE);
    model = shared.resolve("zh.crf");
    succeed("train", marked, "--out", model);
  }

  private static Run succeed(Object... args) {
    Run run = Run.of(args);
    assertThat(run.exit()).as(run.err()).isZero();
    return run;
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Path train(List<String> sentences) throws IOException {
    Path trained = folder.resolve("own.crf");
    succeed("train", writeBio(folder.resolve("own.bio"), sentences), "--out", trained);
    return trained;
  }

  @Test
  void rowsKeepTheirUnitsAndGetNewLabelsWhateverLabelsTheyHad() throws IOException {
    Path out = folder.resolve("out.bio");
    for (String label : List.of("\tB", "")) {
      Path rows = write("in.bio", bio(UNSEEN).replaceAll("\t.", label));
      succeed("tag", rows, "--model", model, "--out", out);
      assertThat(out).hasContent(bio(UNSEEN));
    }
  }

  @Test
  void aDocumentCanBeWrittenAsRows() throws IOException {
    List<String> english = List.of("The [rotor] depends on the [blade root] .");
    Path out = folder.resolve("out.bio");

    succeed("tag", write("zh.txt", plain(UNSEEN)), "--model", model, "--out", out);
    assertThat(out).hasContent(bio(UNSEEN));
    succeed("tag", write("en.txt", plain(english)), "--model", train(ENGLISH), "--out", out);
    assertThat(out).hasContent(bio(english));
  }

  @Test
  void offsetsPointIntoTheTextAsItWasWritten() throws IOException {
    String text = "\r\n😀。\r\n本文採用決策樹對遙感圖像進行分析。";

    Run run = Run.of("tag", write("a.txt", text), "--model", model);

    assertThat(run.column("term")).containsExactly("決策樹", "遙感圖像");
    assertThat(run.column("begin")).containsExactly("" + text.indexOf('決'), "" + text.indexOf('遙'));
    assertThat(run.column("sentence")).containsOnly("本文採用決策樹對遙感圖像進行分析。");
  }

  @Test
  void aTermWhoseEdgeTheSegmenterMissesIsLearned() throws IOException {
    assertThat(Language.CHINESE.tokens("工人在钻孔。")).noneMatch(token -> token.end() == 4);
    Path chinese = train(Collections.nCopies(20, "工人在[钻]孔。"));
    assertThat(Run.of("tag", write("zh.txt", "工人在钻孔。"), "--model", chinese).column("term"))
        .containsExactly("钻");

    Path english = folder.resolve("en.crf");
    Path text = write("en.txt", "It is a rotor-driven pump.\n\n".repeat(20));
    succeed("train", text, "--lexicon", write("terms.txt", "rotor"), "--out", english);
    assertThat(Run.of("tag", text, "--model", english).column("term")).containsOnly("rotor");
  }

  @Test
  void aLexiconAndXmiTeachWhatRowsDo() throws IOException {
    Path text = write("text.txt", plain(CHINESE));
    Path lexicon = write("terms.txt", String.join("\n", CHINESE_TERMS));
    succeed("train", text, "--lexicon", lexicon, "--out", folder.resolve("lexicon.crf"));
    succeed("tag", text, "--model", model, "--xmi", folder.resolve("xmi"));
    succeed("train", folder.resolve("xmi"), "--out", folder.resolve("xmi.crf"));

    Path unseen = write("unseen.txt", plain(UNSEEN));
    String expected = succeed("tag", unseen, "--model", model).out();
    assertThat(expected).contains("\t雷达信号\t");
    for (String name : List.of("lexicon.crf", "xmi.crf")) {
      assertThat(Run.of("tag", unseen, "--model", folder.resolve(name)).out()).isEqualTo(expected);
    }
  }

  @Test
  void theSeedDecidesTheModel() {
    Path again = folder.resolve("again.crf");

    Run run = succeed("train", marked, "--out", again);
    assertThat(run.err()).contains("Training: 12 epochs");
    assertThat(again).hasSameBinaryContentAs(model);

    succeed("train", marked, "--out", again, "--seed", 2);
    assertThat(Run.of("tag", marked, "--model", again).column("score"))
        .isNotEqualTo(Run.of("tag", marked, "--model", model).column("score"));
  }

  @Test
  void aCorpusGivesTheSameBytesOnAnyNumberOfThreads() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 12; i++) {
      List<String> sentences = new ArrayList<>(CHINESE);
      Collections.shuffle(sentences, random);
      write("docs/" + i + ".txt", plain(sentences.subList(0, 1 + random.nextInt(80))));
    }
    Path docs = folder.resolve("docs");

    Run one = Run.of("tag", docs, "--model", model, "--threads", 1);

    assertThat(one.column("term")).hasSameElementsAs(CHINESE_TERMS);
    assertThat(Run.of("tag", docs, "--model", model, "--threads", 4).out()).isEqualTo(one.out());
  }

  @Test
  void aDocumentInAnotherLanguageIsNamedAndLeftAlone() throws IOException {
    Path english = write("docs/en.txt", plain(ENGLISH));
    write("docs/zh.txt", plain(UNSEEN));

    Run mixed = Run.of("tag", folder.resolve("docs"), "--model", model);

    assertThat(mixed.column("document")).containsOnly("zh.txt");
    assertThat(mixed.err()).contains("en.txt: not tagged");
    assertFails(1, "the model is for zh", "tag", english, "--model", model);
  }

  @Test
  void theAblationHasARowForEachFeatureSet() {
    Run run = Run.of("cross-validate", marked, "--ablation", "--folds", 3, "--threads", 2);

    assertThat(run.column("features"))
        .containsExactly(
            "default",
            "no-termhood",
            "freq-diff",
            "rank-diff",
            "rank-diff-intensified",
            "freq-diff-sentence",
            "multi-level",
            "sixteen");
    assertThat(run.column("f1")).allMatch(f1 -> Double.parseDouble(f1) > 0.8);
  }

  @Test
  void eachOfThePapersFeatureSetsAddsFeaturesToTheOneBefore() {
    List<Integer> sizes = new ArrayList<>();
    for (String set :
        List.of("no-termhood", "freq-diff", "freq-diff-sentence", "multi-level", "sixteen")) {
      succeed("train", marked, "--features", set, "--out", folder.resolve("m.crf"));
      sizes.add(ModelFile.read(folder.resolve("m.crf")).weights().size());
    }
    assertThat(sizes).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void validationNeverTrainsOnWhatItScores() throws IOException {
    List<String> first = Collections.nCopies(10, "[甲]和乙。");
    List<String> second = Collections.nCopies(10, "甲和[乙]。");
    Path both = write("both.bio", bio(first) + bio(second));

    assertThat(Run.of("cross-validate", both, "--folds", 2).column("f1")).containsExactly("0.0000");
    Path test = write("test.bio", bio(first) + bio(second) + bio(List.of("甲和乙。")).repeat(20));
    Run run = Run.of("cross-validate", write("first.bio", bio(first)), "--test", test);
    assertThat(run.out()).endsWith("default\t0.2500\t0.5000\t0.3333\n");
  }

  @Test
  void badInputGetsOneLineAndLeavesTheEarlierOutput() throws IOException {
    Path out = write("earlier.crf", "earlier");
    Path text = write("a.txt", plain(UNSEEN));

    assertFails(1, "bad.bio, line 2", "train", write("bad.bio", "甲\tB\n乙\n"), "--out", out);
    assertFails(1, "no term is marked", "train", text, "--out", out);
    assertFails(
        1,
        "no term of the lexicon",
        "train",
        text,
        "--lexicon",
        write("l.txt", "电机"),
        "--out",
        out);
    assertFails(1, "one language", "train", marked, write("en.bio", bio(ENGLISH)), "--out", out);
    assertFails(1, "overwrite an input", "train", marked, "--out", marked);
    assertFails(1, "overwrite an input", "tag", marked, "--model", model, "--out", marked);
    assertFails(1, "not a model", "tag", text, "--model", out);
    assertFails(1, "too few for 100 folds", "cross-validate", marked, "--folds", 100);
    assertFails(2, "choose from default", "train", marked, "--out", out, "--features", "all");
    assertFails(2, "not both", "train", marked, text, "--out", out);
    assertFails(2, "above 0", "tag", text, "--model", model, "--threshold", 0);
    assertFails(2, ".tsv or .bio", "tag", text, "--model", model, "--out", out);
    assertThat(out).hasContent("earlier");
  }

  private static void assertFails(int exit, String cause, Object... args) {
    Run run = Run.of(args);
    assertThat(run.exit()).as(run.err()).isEqualTo(exit);
    assertThat(run.err().lines().filter(line -> !line.startsWith("Reading")))
        .singleElement()
        .asString()
        .contains(cause);
  }
}
