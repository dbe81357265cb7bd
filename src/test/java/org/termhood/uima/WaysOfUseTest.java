package org.termhood.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.uima.UIMAFramework;
import org.apache.uima.cas.CAS;
import org.apache.uima.collection.CollectionProcessingEngine;
import org.apache.uima.collection.EntityProcessStatus;
import org.apache.uima.collection.StatusCallbackListener;
import org.apache.uima.collection.metadata.CpeDescription;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.XMLInputSource;
import org.dkpro.core.io.xmi.XmiReader;
import org.dkpro.core.tokit.BreakIteratorSegmenter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.termhood.Samples;
import org.termhood.cli.Run;
import org.termhood.input.TermFile;
import org.termhood.type.SentenceTermhood;
import org.termhood.type.TermOccurrence;

class WaysOfUseTest {
  @TempDir Path dir;

  @Test
  void theComponentsRunInAnotherPipelineBehindAnotherSegmenter() throws Exception {
    Path terms = dir.resolve("terms.tsv");
    SimplePipeline.runPipeline(
        createReaderDescription(DocumentReader.class, "sourceLocation", "examples/en"),
        createEngineDescription(BreakIteratorSegmenter.class),
        createEngineDescription(EnglishPosTagger.class),
        createEngineDescription(DelimiterAnnotator.class),
        createEngineDescription(CandidateAnnotator.class),
        createEngineDescription(TermExtractor.class, "targetLocation", terms.toString()));
    assertThat(TermFile.read(terms).subList(0, 15))
        .contains("heat pump", "refrigerant", "evaporator");
  }

  @Test
  void theHanLpTaggerStandsBehindAnotherSegmenter() throws Exception {
    JCas jcas = JCasFactory.createText("我们 采用 了 神经网络", "zh");
    SimplePipeline.runPipeline(
        jcas,
        createEngineDescription(org.dkpro.core.tokit.RegexSegmenter.class),
        createEngineDescription(HanLpPosTagger.class));
    assertThat(JCasUtil.select(jcas, Token.class))
        .extracting(token -> token.getPos().getCoarseValue())
        .containsExactly("PRON", "VERB", "PART", "NOUN");
  }

  @Test
  void stockUimaRunsTheDescriptorsWithTheResultOfTheCommand() throws Exception {
    Path terms = dir.resolve("terms.tsv");
    CpeDescription cpe =
        UIMAFramework.getXMLParser()
            .parseCpeDescription(new XMLInputSource("pipelines/extract-cpe.xml"));
    cpe.getCpeCasProcessors()
        .getCpeCasProcessor(0)
        .getConfigurationParameterSettings()
        .setParameterValue("targetLocation", terms.toString());
    CollectionProcessingEngine engine = UIMAFramework.produceCollectionProcessingEngine(cpe);
    Completion completion = new Completion();
    engine.addStatusCallbackListener(completion);
    engine.process();
    assertThat(completion.completed.get(2, TimeUnit.MINUTES)).isTrue();
    assertThat(Files.readString(terms))
        .isEqualTo(Run.of("extract", Samples.CHINESE).out())
        .contains("锂离子");
  }

  @ParameterizedTest
  @CsvSource({
    "extract, nested, learned",
    "extract-cpe, nested, learned",
    "delimiter-hits, delimiter, hits"
  })
  void runGivesTheResultOfTheCommand(String pipeline, String candidates, String ranker)
      throws Exception {
    Path terms = dir.resolve("terms.tsv");
    Run run =
        Run.of(
            "run",
            "pipelines/" + pipeline + ".xml",
            "--input",
            Samples.CHINESE,
            Samples.ENGLISH,
            "--out",
            terms);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(Files.readString(terms))
        .isEqualTo(
            Run.of(
                    "extract",
                    Samples.CHINESE,
                    Samples.ENGLISH,
                    "--candidates",
                    candidates,
                    "--ranker",
                    ranker)
                .out());
  }

  @ParameterizedTest
  @CsvSource({"extract, examples/zh", "align, examples/solar.tmx"})
  void aReviewPageFromAPipelineCarriesTheEarlierDecisions(String pipeline, String input)
      throws Exception {
    Path decisions =
        Samples.write(
            dir.resolve("decisions.tsv"),
            "Termhood decisions version 1\ndecision\tterm\ttranslation\tcorrected term\tcorrected translation\nreject\t量子计算\nreject\t量子计算\tquantum computing\n");
    Path page = dir.resolve("report.html");
    Run run =
        Run.of(
            "run",
            "pipelines/" + pipeline + ".xml",
            "--input",
            input,
            "--out",
            page,
            "--set",
            "decisionsLocation=" + decisions);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(Files.readString(page).contains("量子计算")).as("the page holds the rejection").isTrue();
  }

  @Test
  void dkproReadsTheAnnotatedCorpusBackWithTheFinalTerms() throws Exception {
    Run run = Run.of("extract", Samples.CHINESE, "--top", 20, "--xmi", dir);
    List<String> terms = run.column("term");
    Set<String> marked = new HashSet<>();
    var reader =
        createReaderDescription(
            XmiReader.class,
            XmiReader.PARAM_SOURCE_LOCATION,
            dir + "/*.xmi",
            XmiReader.PARAM_TYPE_SYSTEM_FILE,
            dir.resolve("TypeSystem.xml").toFile());
    for (JCas jcas : SimplePipeline.iteratePipeline(reader)) {
      assertThat(jcas.getDocumentText())
          .isEqualTo(
              Files.readString(
                  Samples.CHINESE.resolve(DocumentMetaData.get(jcas).getDocumentTitle())));
      assertThat(JCasUtil.select(jcas, SentenceTermhood.class))
          .hasSameSizeAs(JCasUtil.select(jcas, Sentence.class));
      for (TermOccurrence occurrence : JCasUtil.select(jcas, TermOccurrence.class)) {
        assertThat(occurrence.getCoveredText())
            .isEqualTo(occurrence.getTerm())
            .isEqualTo(terms.get(occurrence.getRank() - 1));
        assertThat(occurrence.getScore())
            .isCloseTo(
                Float.parseFloat(run.column("score").get(occurrence.getRank() - 1)), within(1e-5f));
        marked.add(occurrence.getTerm());
      }
    }
    assertThat(marked).containsExactlyInAnyOrderElementsOf(terms);
  }

  @Test
  void theAnnotatePipelineMarksTheTermsOfAList() throws Exception {
    Path terms = Samples.write(dir.resolve("terms.tsv"), "term\tscore\nheat pump\t0.75\n");
    Run run =
        Run.of(
            "run",
            "pipelines/annotate.xml",
            "--input",
            Samples.ENGLISH,
            "--out",
            dir.resolve("xmi"),
            "--set",
            "termsLocation=" + terms);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(dir.resolve("xmi/heat-pumps.txt.xmi"))
        .content()
        .contains("term=\"heat pump\" score=\"0.75\" rank=\"1\"");
  }

  private static final class Completion implements StatusCallbackListener {
    final CompletableFuture<Boolean> completed = new CompletableFuture<>();

    @Override
    public void collectionProcessComplete() {
      completed.complete(true);
    }

    @Override
    public void aborted() {
      completed.complete(false);
    }

    @Override
    public void entityProcessComplete(CAS cas, EntityProcessStatus status) {}

    @Override
    public void initializationComplete() {}

    @Override
    public void batchProcessComplete() {}

    @Override
    public void paused() {}

    @Override
    public void resumed() {}
  }
}
