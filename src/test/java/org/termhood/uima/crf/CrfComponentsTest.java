package org.termhood.uima.crf;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.util.XMLInputSource;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.cli.Run;
import org.termhood.crf.MarkedSamples;
import org.termhood.type.Candidate;
import org.termhood.type.TermOccurrence;
import org.termhood.uima.Components;
import org.termhood.uima.Preprocessing;

class CrfComponentsTest {
  private static final String TEXT = "本文采用决策树对雷达信号进行分析。";

  @TempDir static Path folder;
  private static Path marked;
  private static Path model;

  @BeforeAll
  static void trainInAPipelineOfUimaFit() throws Exception {
    marked = MarkedSamples.writeBio(folder.resolve("zh.bio"), MarkedSamples.CHINESE);
    model = folder.resolve("zh.crf");
    SimplePipeline.runPipeline(
        createReaderDescription(
            BioReader.class, BioReader.PARAM_SOURCE_LOCATION, marked.toString()),
        Preprocessing.description(),
        createEngineDescription(
            CrfTrainer.class, CrfTrainer.PARAM_TARGET_LOCATION, model.toString()));
  }

  private static JCas document(String text, String language) throws Exception {
    return JCasFactory.createText(text, language);
  }

  @Test
  void theComponentsTheCommandAndThePipelineFileTrainTheSameModel() {
    Path command = folder.resolve("command.crf");
    Path pipeline = folder.resolve("pipeline.crf");

    Run.of("train", marked, "--out", command);
    Run.of("run", "pipelines/crf-train-cpe.xml", "--input", marked, "--out", pipeline);

    assertThat(command).hasSameBinaryContentAs(model);
    assertThat(pipeline).hasSameBinaryContentAs(model);
  }

  @Test
  void theTaggingPipelineWritesTheTermsThatTheCommandDoes() throws Exception {
    Path text = Files.writeString(folder.resolve("a.txt"), TEXT);

    Run.of("tag", text, "--model", model, "--xmi", folder.resolve("command"));
    Run.of(
        "run",
        "pipelines/crf-tag.xml",
        "--input",
        text,
        "--out",
        folder.resolve("pipeline"),
        "--set",
        "modelLocation=" + model);

    assertThat(folder.resolve("pipeline/a.txt.xmi"))
        .hasSameBinaryContentAs(folder.resolve("command/a.txt.xmi"))
        .content(StandardCharsets.UTF_8)
        .contains("term=\"雷达信号\"");
  }

  @Test
  void stockUimaRunsTheDescriptorAndASecondRunReplacesTheTerms() throws Exception {
    var description =
        UIMAFramework.getXMLParser()
            .parseAnalysisEngineDescription(new XMLInputSource("descriptors/CrfTagger.xml"));
    description
        .getMetaData()
        .getConfigurationParameterSettings()
        .setParameterValue(CrfTagger.PARAM_MODEL_LOCATION, model.toString());
    AnalysisEngine tagger = UIMAFramework.produceAnalysisEngine(description);
    JCas jcas = tagger.newJCas();
    jcas.setDocumentText(TEXT);

    tagger.process(jcas);
    tagger.process(jcas);

    assertThat(jcas.select(TermOccurrence.class).asList())
        .allMatch(term -> term.getScore() > 0.25 && term.getScore() <= 1)
        .extracting(TermOccurrence::getTerm)
        .containsExactly("决策树", "雷达信号");
  }

  @Test
  void candidatesAreWrittenOnRequestAndOnlyInTheLanguageOfTheModel() throws Exception {
    CrfTagger tagger =
        Components.initialized(
            new CrfTagger(),
            CrfTagger.PARAM_MODEL_LOCATION,
            model,
            CrfTagger.PARAM_WRITE_CANDIDATES,
            true);
    JCas chinese = document(TEXT, "zh-CN");
    JCas japanese = document(TEXT, "ja");
    JCas empty = document("", "zh");

    tagger.process(chinese);
    tagger.process(japanese);
    tagger.process(empty);

    assertThat(chinese.select(Candidate.class).asList())
        .extracting(Annotation::getCoveredText)
        .containsExactly("决策树", "雷达信号");
    assertThat(chinese.select(TermOccurrence.class).asList()).isEmpty();
    assertThat(japanese.select(Candidate.class).asList()).isEmpty();
    assertThat(empty.select(Candidate.class).asList()).isEmpty();
  }

  @Test
  void copiesOfTheTaggerShareOneModel() {
    assertThat(SharedModels.load(model)).isSameAs(SharedModels.load(model));
  }
}
