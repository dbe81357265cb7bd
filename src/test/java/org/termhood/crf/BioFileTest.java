package org.termhood.crf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.language.Language;
import org.termhood.text.InputException;
import org.termhood.text.Span;

class BioFileTest {
  @TempDir Path folder;

  private BioFile read(String text) throws IOException {
    return BioFile.read(Files.writeString(folder.resolve("a.bio"), text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wind\tB\nfarm\tI\n,\tO\n\nrotor\tB\n",
        "\uFEFFwind\tB\r\nfarm\tI\r\n,\tO\r\n\r\n\r\nrotor\tB",
        "wind  b \nfarm i\n, o\n \nrotor b\n",
        "-DOCSTART- -X- O\n\nwind NN B-TERM\nfarm NN I-TERM\n, , O\n\nrotor NN B-TERM\n",
        "Token,Label\nwind,B\nfarm,I\n\",\",O\n,\nrotor,B\n",
        "wind;B\nfarm;I\n,;O\n;\nrotor;B\n",
        "# id = 1\nwind\tB\nfarm\tE\n,\tO\n\t\nrotor\tS\n"
      })
  void theWaysPeopleSaveRowsGiveTheSameSentencesAndTerms(String text) throws IOException {
    BioFile file = read(text);

    assertThat(file.units()).containsExactly("wind", "farm", ",", "rotor");
    assertThat(file.sentences()).containsExactly(new Span(0, 3), new Span(3, 4));
    assertThat(file.terms()).containsExactly(new Span(0, 2), new Span(3, 4));
  }

  @ParameterizedTest
  @ValueSource(strings = {"GB18030", "UTF-16"})
  void anotherEncodingGivesTheSameUnits(String encoding) throws IOException {
    String rows = MarkedSamples.bio(MarkedSamples.CHINESE);
    Path saved = Files.writeString(folder.resolve("b.bio"), rows, Charset.forName(encoding));

    assertThat(String.join("", BioFile.read(saved).units()))
        .isEqualTo(String.join("", read(rows).units()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"farm", ",", "farm\tX", "farm\t", "I\tfarm", "\tI", "wind farm"})
  void aMalformedRowIsReportedWithItsFileAndLine(String row) {
    assertThatThrownBy(() -> read("a\tO\n\nwind\tB\n" + row + "\n"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a.bio, line 4: expected");
  }

  @Test
  void aFileWithoutRowsOrWithDoubledLineEndsIsRefused() {
    assertThatThrownBy(() -> read("\n\n")).hasMessageContaining("no rows");
    assertThatThrownBy(() -> read("a\tO\n\nb\tB\n\nc\tI\n")).hasMessageContaining("every row");
  }

  @Test
  void aTermEndsWithItsSentenceAndAStrayInsideLabelBeginsOne() throws IOException {
    assertThat(read("a\tO\nb\tI\nc\tB\n\nd\tI\ne\tI\n").terms())
        .containsExactly(new Span(1, 2), new Span(2, 3), new Span(3, 5));
  }

  @Test
  void writingKeepsEverythingButTheLabels() throws IOException {
    StringWriter out = new StringWriter();

    read("# id = 1\na X B-T\nb Y O\nc Z O\n\n\n").write(List.of(new Span(1, 3)), out);

    assertThat(out).hasToString("# id = 1\na X O\nb Y B\nc Z I\n\n\n");
  }

  @Test
  void onlyExactSpansScore() throws IOException {
    BioFile gold = read("a\tB\nb\tI\nc\tB\nd\tO\ne\tB\nf\tB\n");
    BioFile found = read("a\tB\nb\tO\nc\tB\nd\tO\ne\tO\nf\tO\n");

    SpanScore score = found.scoreAgainst(gold);

    assertThat(List.of(score.precision(), score.recall(), score.f1()))
        .containsExactly(1 / 2.0, 1 / 4.0, 1 / 3.0);
    assertThatThrownBy(() -> read("a\tB\n").scoreAgainst(gold)).hasMessageContaining("has 1 rows");
  }

  @Test
  void rowsBecomeTextAsTheirLanguageWritesIt() throws IOException {
    BioText characters = BioText.of(read("用\tO\nB\tB\nP\tI\n网\tI\n"), null);
    BioText words = BioText.of(read("采用\tO\nWeb\tB\nAPI\tI\n"), null);

    assertThat(characters.text()).isEqualTo("用BP网\n");
    assertThat(characters.wordRows()).isFalse();
    assertThat(words.text()).isEqualTo("采用Web API\n");
    assertThat(words.wordRows()).isTrue();
    assertThat(words.language()).isEqualTo(Language.CHINESE);
  }
}
