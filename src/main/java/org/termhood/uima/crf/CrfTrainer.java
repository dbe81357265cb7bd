package org.termhood.uima.crf;

import java.nio.file.Path;
import java.util.List;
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
import org.termhood.crf.Model;
import org.termhood.crf.ModelFile;
import org.termhood.crf.Training;
import org.termhood.crf.feature.FeatureSet;
import org.termhood.crf.feature.MarkedSentence;
import org.termhood.input.TermFile;
import org.termhood.output.AtomicFile;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.text.Names;
import org.termhood.uima.DkproTypes;

/**
 * Collects sentences with their terms and, at the end of the collection, trains a tagger on them.
 */
@ResourceMetaData(name = "CRF Term Trainer")
@OperationalProperties(multipleDeploymentAllowed = false, modifiesCas = false)
@TypeCapability(inputs = {DkproTypes.SENTENCE, DkproTypes.TOKEN, DkproTypes.POS, CrfTagger.TERM})
public class CrfTrainer extends JCasConsumer_ImplBase {
  /** The model file to write. */
  public static final String PARAM_TARGET_LOCATION = ComponentParameters.PARAM_TARGET_LOCATION;

  @ConfigurationParameter(name = PARAM_TARGET_LOCATION)
  private String targetLocation;

  /** A list of terms whose occurrences are learned from, in place of term annotations. */
  public static final String PARAM_LEXICON_LOCATION = "lexiconLocation";

  @ConfigurationParameter(name = PARAM_LEXICON_LOCATION, mandatory = false)
  private @Nullable String lexiconLocation;

  /**
   * The feature set: default, no-termhood, freq-diff, rank-diff, rank-diff-intensified,
   * freq-diff-sentence, multi-level or sixteen.
   */
  public static final String PARAM_FEATURES = "features";

  @ConfigurationParameter(name = PARAM_FEATURES, defaultValue = "default")
  private String features;

  /** The number of passes over the training data. */
  public static final String PARAM_EPOCHS = "epochs";

  @ConfigurationParameter(name = PARAM_EPOCHS, defaultValue = "" + Training.DEFAULT_EPOCHS)
  private int epochs;

  /** The seed of the random choices; the same seed and data give the same model. */
  public static final String PARAM_SEED = "seed";

  @ConfigurationParameter(name = PARAM_SEED, defaultValue = "" + Training.DEFAULT_SEED)
  private int seed;

  private FeatureSet featureSet;
  private MarkedCorpus corpus;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    featureSet = Names.find(FeatureSet.values(), features, "feature set");
    if (epochs < 1) {
      throw new InputException("training needs at least 1 epoch, not " + epochs);
    }
    Path lexicon = lexiconLocation == null ? null : Path.of(lexiconLocation);
    AtomicFile.check(Path.of(targetLocation), lexicon == null ? List.of() : List.of(lexicon));
    corpus = new MarkedCorpus(lexicon == null ? null : new Lexicon(TermFile.read(lexicon)));
  }

  @Override
  public void process(JCas jcas) {
    corpus.add(jcas);
  }

  @Override
  public void collectionProcessComplete() {
    train(() -> getLogger().info("Finished an epoch"));
  }

  /** Trains on what was collected, reports the end of each epoch, and writes the model. */
  public Model train(Runnable epochDone) {
    List<MarkedSentence> sentences = corpus.sentences();
    Model model =
        new Training(corpus.language(), featureSet, epochs, seed)
            .train(sentences, corpus.source(), epochDone);
    AtomicFile.write(Path.of(targetLocation), out -> ModelFile.write(model, out));
    return model;
  }
}
