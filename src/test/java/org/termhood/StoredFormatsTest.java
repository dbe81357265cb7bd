package org.termhood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.junit.jupiter.api.Test;
import org.termhood.cli.Run;
import org.termhood.learned.RankerFile;
import org.termhood.type.SentenceTermhood;
import org.termhood.type.TermOccurrence;
import org.termhood.uima.Components;

/** The samples are what earlier releases wrote. They are never made again. */
class StoredFormatsTest {
  private static final Path STORED = Path.of("src/test/resources/org/termhood/stored");

  @Test
  void aRankerModelOfFormatOneGivesTheScoresThatItAlwaysGave() {
    Path model = STORED.resolve("format-1.ranker");
    assertThat(RankerFile.read(model).origin()).contains("battery");
    Run run =
        Run.of(
            "extract",
            Samples.CHINESE.resolve("management.txt"),
            "--ranker-model",
            model,
            "--top",
            3);
    assertThat(run.column("term")).containsExactly("电池组", "单体电池", "等效电路模型");
    assertThat(Double.parseDouble(run.column("score").get(0))).isCloseTo(0.956, within(0.005));
  }

  @Test
  void xmiOfTheFirstReleaseOpensWithEveryTypeAndFeature() throws Exception {
    JCas jcas = JCasFactory.createJCas(Components.types());
    try (InputStream in = Files.newInputStream(STORED.resolve("release-0.1.xmi"))) {
      XmiCasDeserializer.deserialize(in, jcas.getCas(), false);
    }
    assertThat(JCasUtil.select(jcas, TermOccurrence.class))
        .extracting(term -> term.getRank() + term.getTerm())
        .containsExactly("1锂枝晶", "2隔膜");
    assertThat(JCasUtil.select(jcas, SentenceTermhood.class)).hasSize(1);
  }
}
