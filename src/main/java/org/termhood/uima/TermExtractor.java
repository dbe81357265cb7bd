package org.termhood.uima;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.uima.UimaContext;
import org.apache.uima.fit.component.JCasConsumer_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.OperationalProperties;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.CandidateMethod;
import org.termhood.extraction.RankerName;
import org.termhood.extraction.Ranking;
import org.termhood.extraction.Settings;
import org.termhood.glossary.TermList;
import org.termhood.index.IndexedPassage;
import org.termhood.input.TermFile;
import org.termhood.language.Language;
import org.termhood.learned.RankerFile;
import org.termhood.learned.RankerModel;
import org.termhood.output.AtomicFile;
import org.termhood.output.OutputFormat;
import org.termhood.output.StandardOutput;
import org.termhood.output.TermListFile;
import org.termhood.rank.Knowledge;
import org.termhood.review.Decisions;
import org.termhood.shard.LocalShards;
import org.termhood.text.Lexicon;

/**
 * Collects the candidates of a whole collection, ranks them when it ends, and writes the term list.
 * It keeps no CAS. One instance must see every document, and any number of threads may call it.
 */
@ResourceMetaData(name = "Term Extractor")
@OperationalProperties(multipleDeploymentAllowed = false, modifiesCas = false)
@TypeCapability(
    inputs = {
      DkproTypes.METADATA,
      DkproTypes.SENTENCE,
      DkproTypes.TOKEN,
      DkproTypes.POS,
      "org.termhood.type.Delimiter",
      "org.termhood.type.Candidate"
    })
public class TermExtractor extends JCasConsumer_ImplBase {
  /** The file to write; its extension picks the format. The default is TSV on standard output. */
  public static final String PARAM_TARGET_LOCATION = ComponentParameters.PARAM_TARGET_LOCATION;

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION, mandatory = false)
  private @Nullable String targetLocation;

  /** The ranker, by its name on the command line. */
  public static final String PARAM_RANKER = "ranker";

  @ConfigurationParameter(name = PARAM_RANKER, defaultValue = "learned")
  private String ranker;

  /**
   * How the candidates were found. With "statistical", the n-grams are filtered before they are
   * ranked.
   */
  public static final String PARAM_CANDIDATES = CandidateAnnotator.PARAM_CANDIDATES;

  @ConfigurationParameter(name = PARAM_CANDIDATES, defaultValue = "nested")
  private String candidates;

  /** How many terms to write, or 0 for all. The default is a cut that suits the scores. */
  public static final String PARAM_TOP = "top";

  @ConfigurationParameter(name = PARAM_TOP, mandatory = false)
  private @Nullable Integer top;

  /** A list of known terms of the domain, for the ranker to learn from. */
  public static final String PARAM_LEXICON_LOCATION = CandidateAnnotator.PARAM_LEXICON_LOCATION;

  @ConfigurationParameter(name = PARAM_LEXICON_LOCATION, mandatory = false)
  private @Nullable String lexiconLocation;

  /** A file of review decisions, to apply and to learn from. */
  public static final String PARAM_DECISIONS_LOCATION = CandidateAnnotator.PARAM_DECISIONS_LOCATION;

  @ConfigurationParameter(name = PARAM_DECISIONS_LOCATION, mandatory = false)
  private @Nullable String decisionsLocation;

  /**
   * General-language documents, or a list of words and counts, in place of the bundled frequencies.
   */
  public static final String PARAM_BACKGROUND_LOCATION = "backgroundLocation";

  @ConfigurationParameter(name = PARAM_BACKGROUND_LOCATION, mandatory = false)
  private @Nullable String backgroundLocation;

  /** A model from train-ranker, in place of the bundled one. */
  public static final String PARAM_RANKER_MODEL_LOCATION = "rankerModelLocation";

  @ConfigurationParameter(name = PARAM_RANKER_MODEL_LOCATION, mandatory = false)
  private @Nullable String rankerModelLocation;

  /**
   * About how many distinct candidates of each language to rank at most. The rarest are left out
   * first.
   */
  public static final String PARAM_MAX_CANDIDATES = "maxCandidates";

  @ConfigurationParameter(name = PARAM_MAX_CANDIDATES, defaultValue = "" + Settings.MAX_CANDIDATES)
  private int maxCandidates;

  /** The number of threads for ranking. The result does not depend on it. */
  public static final String PARAM_THREADS = "threads";

  @ConfigurationParameter(name = PARAM_THREADS, defaultValue = "1")
  private int threads;

  private final Map<Language, LocalShards<IndexedPassage>> passages = new ConcurrentHashMap<>();
  private final AtomicLong unnamed = new AtomicLong();
  private Decisions decisions;
  private Settings settings;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    if (targetLocation != null) {
      OutputFormat.of(Path.of(targetLocation));
    }
    decisions =
        decisionsLocation == null ? Decisions.NONE : Decisions.read(Path.of(decisionsLocation));
    Knowledge knowledge =
        new Knowledge(
            lexiconLocation == null
                ? Lexicon.EMPTY
                : new Lexicon(TermFile.read(Path.of(lexiconLocation))),
            new Lexicon(decisions.accepted()),
            new Lexicon(decisions.rejected()),
            backgroundLocation == null ? Map.of() : BackgroundFiles.read(backgroundLocation));
    RankerModel model =
        rankerModelLocation == null ? null : RankerFile.read(Path.of(rankerModelLocation));
    settings =
        new Settings(
            CandidateMethod.named(candidates),
            RankerName.named(ranker),
            knowledge,
            maxCandidates,
            model);
  }

  @Override
  public void process(JCas jcas) {
    IndexedPassage passage = indexed(jcas);
    passages
        .computeIfAbsent(passage.language(), language -> new LocalShards<>(threads))
        .add(passage);
  }

  /** What the index keeps of a CAS. */
  public IndexedPassage indexed(JCas jcas) {
    return Passages.indexed(jcas, origin(jcas), settings.ranker().readsWords());
  }

  /** How the passages will be ranked. */
  public Settings settings() {
    return settings;
  }

  /** Ranks the documents seen so far, and forgets them. The caller closes the ranking. */
  public Ranking rank() {
    try {
      return Ranking.of(passages, settings);
    } finally {
      passages.values().forEach(LocalShards::close);
      passages.clear();
    }
  }

  @Override
  public void collectionProcessComplete() {
    OutputFormat format =
        targetLocation == null ? OutputFormat.TSV : OutputFormat.of(Path.of(targetLocation));
    try (Ranking ranking = rank()) {
      TermList list = decisions.apply(ranking.termList(top, format.isReport()));
      AtomicFile.Body body = out -> TermListFile.write(list, decisions, format, out);
      StandardOutput.orFile(targetLocation == null ? null : Path.of(targetLocation), body);
    }
  }

  private IndexedPassage.Origin origin(JCas jcas) {
    String fallback = "document " + unnamed.incrementAndGet();
    if (!(jcas.getDocumentAnnotationFs() instanceof DocumentMetaData metadata)) {
      return new IndexedPassage.Origin(fallback, fallback, "");
    }
    String part = Objects.requireNonNullElse(metadata.getDocumentId(), fallback);
    return new IndexedPassage.Origin(
        Objects.requireNonNullElse(metadata.getDocumentUri(), part),
        Objects.requireNonNullElse(metadata.getDocumentTitle(), part),
        part);
  }
}
