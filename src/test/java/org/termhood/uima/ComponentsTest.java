package org.termhood.uima;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS_NOUN;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.nio.file.Path;
import java.util.List;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.Samples;
import org.termhood.input.InputFiles;
import org.termhood.text.InputException;
import org.termhood.type.Candidate;
import org.termhood.type.SentenceTermhood;

class ComponentsTest {
  @TempDir Path dir;

  private static JCas analyse(String text, String language, AnalysisEngineDescription... engines)
      throws Exception {
    JCas jcas = JCasFactory.createJCas(Components.types());
    jcas.setDocumentText(text);
    jcas.setDocumentLanguage(language);
    SimplePipeline.runPipeline(jcas, engines);
    return jcas;
  }

  private static <T extends Annotation> List<String> texts(JCas jcas, Class<T> type) {
    return JCasUtil.toText(JCasUtil.select(jcas, type));
  }

  @Test
  void offsetsHoldThroughLineEndsEmojiAndFullWidthForms() throws Exception {
    JCas jcas = analyse("\n\r\n😀ＢＰ網絡𠮷很好。\r\n　用C++实现！", "zh-TW", Preprocessing.description());
    assertThat(texts(jcas, Sentence.class)).containsExactly("😀ＢＰ網絡𠮷很好。", "用C++实现！");
    assertThat(texts(jcas, Token.class))
        .containsSubsequence("😀", "ＢＰ", "網絡", "𠮷", "。", "C++", "实现");
    assertThat(texts(jcas, POS_NOUN.class)).contains("網絡");
    assertThat(JCasUtil.select(jcas, Token.class))
        .allMatch(token -> token.getPos().getCoveredText().equals(token.getCoveredText()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "。。！"})
  void textWithoutWordsGivesNoCandidate(String text) throws Exception {
    assertThat(texts(analyse(text, "zh", Preprocessing.withCandidates()), Candidate.class))
        .isEmpty();
  }

  @Test
  void aLexiconEntryIsOneToken() throws Exception {
    Path lexicon = Samples.write(dir.resolve("terms.txt"), "Wi-Fi 6\n支持向量机\nSVM\n");
    JCas jcas =
        analyse(
            "Wi-Fi 6与支持向量机和LSSVM",
            "zh",
            Components.engine(
                HanLpSegmenter.class, HanLpSegmenter.PARAM_LEXICON_LOCATION, lexicon));
    assertThat(texts(jcas, Token.class)).containsExactly("Wi-Fi 6", "与", "支持向量机", "和", "LSSVM");
  }

  @Test
  void englishGetsTagsAndLemmas() throws Exception {
    JCas jcas =
        analyse(
            "The blades were turning. They stopped.",
            "en",
            Preprocessing.description(),
            Components.engine(EnglishLemmatizer.class));
    assertThat(texts(jcas, Sentence.class)).hasSize(2);
    assertThat(texts(jcas, POS_NOUN.class)).containsExactly("blades");
    assertThat(JCasUtil.select(jcas, Lemma.class))
        .extracting(Lemma::getValue)
        .contains("blade", "turn");
  }

  @Test
  void sentenceTermhoodIsHigherWhereTheWordsAreTechnical() throws Exception {
    JCas jcas =
        analyse(
            "They said that it was good.\nRefrigerant superheat evaporator subcooling.",
            "en",
            Components.engine(EnglishSegmenter.class),
            Components.engine(SentenceTermhoodAnnotator.class));
    List<Float> scores =
        JCasUtil.select(jcas, SentenceTermhood.class).stream()
            .map(SentenceTermhood::getScore)
            .toList();
    assertThat(scores).hasSize(2);
    assertThat(scores.get(1)).isGreaterThan(scores.get(0) + 0.3f);
  }

  @Test
  @Timeout(60)
  void aWorkerThatFailsEndsTheRun() {
    DocumentReader reader =
        DocumentReader.of(InputFiles.find(List.of(Samples.CHINESE.toString())), null, null);
    assertThatThrownBy(
            () ->
                Pipeline.run(
                    reader,
                    Preprocessing.description(),
                    4,
                    jcas -> {
                      throw new InputException("the sink failed");
                    }))
        .hasMessage("the sink failed");
  }
}
