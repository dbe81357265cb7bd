package org.termhood.uima.align;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.uima.UIMAFramework;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.fit.factory.CollectionReaderFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.util.JCasUtil;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.io.xmi.XmiReader;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.align.AlignedBatch;
import org.termhood.align.Aligner;
import org.termhood.align.Alignment;
import org.termhood.align.AlignmentSettings;
import org.termhood.cli.Run;
import org.termhood.glossary.Glossary;
import org.termhood.glossary.TermPair;
import org.termhood.input.InputFiles;
import org.termhood.memory.Direction;
import org.termhood.memory.Memory;
import org.termhood.memory.MemoryFile;
import org.termhood.memory.PairBatch;
import org.termhood.memory.SentencePair;
import org.termhood.review.Decision;
import org.termhood.review.Decisions;
import org.termhood.review.Entry;
import org.termhood.shard.LocalShards;
import org.termhood.shard.Shards;
import org.termhood.type.SegmentLink;
import org.termhood.type.TermLink;

class AlignmentTest {
  private static final String MEMORY = "examples/solar.tmx";
  private static final List<AlignedBatch> BATCHES = new ArrayList<>();

  /** Takes the public steps that a job on other machines would, with six pairs to a batch. */
  @BeforeAll
  static void annotate() throws Exception {
    Direction direction = Direction.of("zh", "en");
    var engine =
        UIMAFramework.produceAnalysisEngine(
            new AlignmentPipeline(direction, AlignmentPipeline.Candidates.NESTED, null)
                .annotators());
    JCas jcas = JCasFactory.createJCas(AlignedCas.types());
    try (Memory memory =
        new MemoryFile(InputFiles.find(List.of(MEMORY)).get(0), null).open(direction, null)) {
      List<SentencePair> pairs = memory.next().pairs();
      for (int from = 0; from < pairs.size(); from += 6) {
        jcas.reset();
        AlignedCas.fill(
            jcas, new PairBatch("solar", from, direction, pairs.subList(from, from + 6)));
        engine.process(jcas);
        BATCHES.add(AlignedCas.batch(jcas));
      }
    }
  }

  private static List<Object> everything(Shards<AlignedBatch> corpus, Aligner aligner) {
    var settings =
        new AlignmentSettings(
            aligner, 0, null, Double.POSITIVE_INFINITY, null, true, Decisions.NONE);
    try (corpus;
        Alignment alignment = new Alignment(corpus, settings, stage -> {})) {
      assertThat(alignment.glossary().pairs()).hasSizeGreaterThan(50);
      return List.of(
          alignment.glossary(),
          alignment.suspects(true),
          alignment.links(alignment.glossary().pairs()));
    }
  }

  @Test
  void theResultIsTheSameForAnyThreadsAndOrderAndWhenEverythingIsSerialised() {
    List<AlignedBatch> reversed = new ArrayList<>(BATCHES);
    Collections.reverse(reversed);
    for (Aligner aligner : List.of(Aligner.LINKS, Aligner.LLR_TERMHOOD)) {
      assertThat(everything(new Remote<>(LocalShards.of(reversed, 4)), aligner))
          .isEqualTo(everything(LocalShards.of(BATCHES, 1), aligner));
    }
  }

  @Test
  void aRejectedTranslationMakesWayForTheNext() {
    Decisions decisions =
        Decisions.of(List.of(Decision.reject(new Entry("隔离开关", "isolating switch"))));
    Glossary glossary =
        Alignment.align(
            LocalShards.of(BATCHES, 1),
            new AlignmentSettings(
                Aligner.LINKS, 0, null, Double.POSITIVE_INFINITY, null, false, decisions));
    assertThat(glossary.pairs())
        .filteredOn(pair -> pair.source().equals("隔离开关"))
        .extracting(TermPair::target)
        .containsExactly("disconnector");
  }

  @Test
  void xmiLinksTermsAcrossViewsAndDkproReadsIt(@TempDir Path folder) throws Exception {
    Run run = Run.of("align", MEMORY, "--xmi", folder, "--top", 0);
    JCas jcas = JCasFactory.createJCasFromPath(folder.resolve("TypeSystem.xml").toUri().toString());
    CollectionReaderFactory.createReader(
            XmiReader.class, XmiReader.PARAM_SOURCE_LOCATION, folder + "/*.xmi")
        .getNext(jcas.getCas());
    JCas source = jcas.getView(AlignedCas.SOURCE_VIEW);
    assertThat(JCasUtil.select(source, SegmentLink.class)).hasSize(66);
    assertThat(JCasUtil.select(source, TermLink.class))
        .filteredOn(link -> link.getCoveredText().equals("开路电压"))
        .hasSize(4)
        .allSatisfy(
            link -> {
              SegmentLink segments = JCasUtil.selectCovering(SegmentLink.class, link).get(0);
              assertThat(link.getTarget().getView().getViewName())
                  .isEqualTo(AlignedCas.TARGET_VIEW);
              assertThat(link.getTarget().getCoveredText()).isEqualTo("open-circuit voltage");
              assertThat(link.getTarget().getBegin())
                  .isBetween(segments.getTarget().getBegin(), segments.getTarget().getEnd());
              assertThat(link.getSource().getRank())
                  .isEqualTo(run.column("source").indexOf("开路电压") + 1);
            });
  }

  @Test
  void xmiOfTheFirstReleaseStillOpens() throws Exception {
    JCas jcas = JCasFactory.createJCas(AlignedCas.types());
    try (InputStream in = getClass().getResourceAsStream("aligned-1.xmi")) {
      XmiCasDeserializer.deserialize(in, jcas.getCas());
    }
    assertThat(JCasUtil.select(jcas.getView(AlignedCas.SOURCE_VIEW), TermLink.class))
        .extracting(link -> link.getSource().getTerm() + "=" + link.getTarget().getCoveredText())
        .contains("电池=battery");
  }

  /** Shards that send every function and every total through serialisation, as a cluster does. */
  private record Remote<T>(Shards<T> local) implements Shards<T> {
    @SuppressWarnings("unchecked")
    private static <V> V sent(V value) {
      try {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
          out.writeObject(value);
        }
        return (V)
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
      } catch (IOException | ClassNotFoundException e) {
        throw new AssertionError(e);
      }
    }

    @Override
    public <U> Shards<U> map(Step<T, U> step) {
      Step<T, U> remote = sent(step);
      return new Remote<>(local.map(part -> sent(remote.apply(part))));
    }

    @Override
    public <U> Shards<U> group(Step<T, String> key, Step<List<T>, U> combine) {
      return new Remote<>(local.group(sent(key), sent(combine)));
    }

    @Override
    public <A> A fold(Start<A> start, Add<A, T> add, Add<A, A> merge) {
      return sent(local.fold(sent(start), sent(add), sent(merge)));
    }

    @Override
    public <S, U> List<U> run(List<S> tasks, Step<S, U> step) {
      return local.run(tasks, sent(step));
    }

    @Override
    public void close() {
      local.close();
    }
  }
}
