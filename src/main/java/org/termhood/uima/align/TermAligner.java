package org.termhood.uima.align;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasConsumer_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.OperationalProperties;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.SofaCapability;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.align.AlignedBatch;
import org.termhood.align.Aligner;
import org.termhood.align.Alignment;
import org.termhood.align.AlignmentSettings;
import org.termhood.align.Suspect;
import org.termhood.align.SuspectReport;
import org.termhood.glossary.Glossary;
import org.termhood.output.AtomicFile;
import org.termhood.output.GlossaryFile;
import org.termhood.output.OutputFormat;
import org.termhood.output.StandardOutput;
import org.termhood.review.Decisions;
import org.termhood.shard.LocalShards;
import org.termhood.uima.DkproTypes;

/**
 * Collects the candidates of aligned CASes, pairs them when the collection ends, and writes the
 * glossary. One instance must see every CAS, and any number of threads may call it.
 */
@ResourceMetaData(name = "Term Aligner")
@OperationalProperties(multipleDeploymentAllowed = false, modifiesCas = false)
@SofaCapability(inputSofas = {AlignedCas.SOURCE_VIEW, AlignedCas.TARGET_VIEW})
@TypeCapability(
    inputs = {
      AlignedCas.SEGMENT_LINK,
      DkproTypes.SENTENCE,
      DkproTypes.TOKEN,
      DkproTypes.POS,
      "org.termhood.type.Delimiter",
      "org.termhood.type.Candidate"
    })
public class TermAligner extends JCasConsumer_ImplBase implements AutoCloseable {
  /** The file to write; its extension picks the format. The default is TSV on standard output. */
  public static final String PARAM_TARGET_LOCATION = ComponentParameters.PARAM_TARGET_LOCATION;

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION, mandatory = false)
  private @Nullable String targetLocation;

  /** How terms are paired: links, llr or llr-termhood. */
  public static final String PARAM_ALIGNER = "aligner";

  @ConfigurationParameter(name = PARAM_ALIGNER, defaultValue = "links")
  private String aligner;

  /** How many pairs to write, or 0 for all. The default is a cut that suits the aligner. */
  public static final String PARAM_TOP = "top";

  @ConfigurationParameter(name = PARAM_TOP, mandatory = false)
  private @Nullable Integer top;

  /** The least score of a pair. */
  public static final String PARAM_THRESHOLD = "threshold";

  @ConfigurationParameter(name = PARAM_THRESHOLD, mandatory = false)
  private @Nullable Float threshold;

  /** How many times the termhood of one side of a pair may exceed that of the other. */
  public static final String PARAM_MAX_TERMHOOD_RATIO = "maxTermhoodRatio";

  @ConfigurationParameter(name = PARAM_MAX_TERMHOOD_RATIO, mandatory = false)
  private @Nullable Float maxTermhoodRatio;

  /** The fewest sentence pairs that must hold a pair. The default is 1 for links, and else 2. */
  public static final String PARAM_MIN_FREQUENCY = "minFrequency";

  @ConfigurationParameter(name = PARAM_MIN_FREQUENCY, mandatory = false)
  private @Nullable Integer minFrequency;

  /** A file of review decisions to apply. */
  public static final String PARAM_DECISIONS_LOCATION = "decisionsLocation";

  @ConfigurationParameter(name = PARAM_DECISIONS_LOCATION, mandatory = false)
  private @Nullable String decisionsLocation;

  /**
   * A TSV file for the sentence pairs that may not be translations. With top 0 it ranks all pairs.
   */
  public static final String PARAM_SUSPECTS_LOCATION = "suspectsLocation";

  @ConfigurationParameter(name = PARAM_SUSPECTS_LOCATION, mandatory = false)
  private @Nullable String suspectsLocation;

  /** A folder for the CASes as XMI, with the occurrences of the glossary's pairs linked. */
  public static final String PARAM_XMI_LOCATION = "xmiLocation";

  @ConfigurationParameter(name = PARAM_XMI_LOCATION, mandatory = false)
  private @Nullable String xmiLocation;

  /** The number of threads for aligning. The result does not depend on it. */
  public static final String PARAM_THREADS = "threads";

  @ConfigurationParameter(name = PARAM_THREADS, defaultValue = "1")
  private int threads;

  private AlignmentSettings settings;
  private LocalShards<AlignedBatch> batches;
  private @Nullable LinkedXmi xmi;

  /**
   * A consumer that is called directly, and ended with {@link #complete}.
   *
   * @param inputs the files that no output may replace
   */
  public static TermAligner of(
      AlignmentSettings settings,
      @Nullable Path suspects,
      @Nullable Path xmi,
      Collection<Path> inputs,
      int threads) {
    TermAligner consumer = new TermAligner();
    consumer.suspectsLocation = suspects == null ? null : suspects.toString();
    consumer.xmiLocation = xmi == null ? null : xmi.toString();
    consumer.threads = threads;
    consumer.begin(settings, inputs);
    return consumer;
  }

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    begin(
        new AlignmentSettings(
            Aligner.named(aligner),
            top,
            threshold == null ? null : threshold.doubleValue(),
            maxTermhoodRatio == null ? Double.POSITIVE_INFINITY : maxTermhoodRatio,
            minFrequency,
            format().isReport(),
            decisionsLocation == null
                ? Decisions.NONE
                : Decisions.read(Path.of(decisionsLocation))),
        List.of());
  }

  private void begin(AlignmentSettings given, Collection<Path> inputs) {
    settings = given;
    batches = new LocalShards<>(threads);
    if (suspectsLocation != null) {
      AtomicFile.check(Path.of(suspectsLocation), inputs);
    }
    xmi = xmiLocation == null ? null : new LinkedXmi(Path.of(xmiLocation), inputs, threads);
  }

  @Override
  public void process(JCas jcas) {
    batches.add(AlignedCas.batch(jcas));
    if (xmi != null) {
      xmi.add(jcas);
    }
  }

  /**
   * Aligns what was collected. No output is replaced until all of them have been worked out.
   *
   * @param stages is told the name of each stage as it begins
   * @param writer takes the glossary, to which the reviewer's decisions are still to be applied
   */
  public void complete(Consumer<String> stages, Consumer<Glossary> writer) {
    try (Alignment alignment = new Alignment(batches, settings, stages)) {
      List<Suspect> suspects =
          suspectsLocation == null
              ? List.of()
              : alignment.suspects(Integer.valueOf(0).equals(settings.top()));
      if (xmi != null) {
        stages.accept("Writing XMI");
        xmi.stage(alignment, settings.decisions().apply(alignment.glossary()).selected());
      }
      writer.accept(alignment.glossary());
      if (suspectsLocation != null) {
        AtomicFile.write(Path.of(suspectsLocation), out -> SuspectReport.write(suspects, out));
      }
      if (xmi != null) {
        xmi.commit();
      }
    }
  }

  @Override
  public void collectionProcessComplete() {
    complete(stage -> getLogger().info(stage), this::write);
  }

  private void write(Glossary glossary) {
    AtomicFile.Body body =
        out ->
            GlossaryFile.write(
                settings.decisions().apply(glossary), settings.decisions(), format(), out);
    StandardOutput.orFile(targetLocation == null ? null : Path.of(targetLocation), body);
  }

  private OutputFormat format() {
    return targetLocation == null ? OutputFormat.TSV : OutputFormat.of(Path.of(targetLocation));
  }

  @Override
  public void destroy() {
    close();
  }

  @Override
  public void close() {
    batches.close();
    if (xmi != null) {
      xmi.close();
    }
  }
}
