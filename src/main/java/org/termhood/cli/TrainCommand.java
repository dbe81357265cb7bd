package org.termhood.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.uima.collection.CollectionReader;
import org.termhood.crf.Model;
import org.termhood.crf.feature.FeatureSet;
import org.termhood.output.AtomicFile;
import org.termhood.uima.Components;
import org.termhood.uima.crf.CrfTrainer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code termhood train}. */
@Command(
    name = "train",
    header = "Trains a tagger that marks every occurrence of a term.",
    description =
        "INPUT is .bio files (a character or a word, a tab, and B, I or O on each row), XMI with"
            + " term annotations, or any documents together with --lexicon.",
    footer = {
      "%nExamples:",
      "  termhood train marked.bio --out terms.crf",
      "  termhood train docs/ --lexicon terms.txt --out terms.crf"
    })
final class TrainCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin private InputOptions inputOptions;

  @Option(
      names = "--out",
      paramLabel = "MODEL",
      required = true,
      description = "The model file to write.")
  private Path out;

  @Option(
      names = "--features",
      paramLabel = "NAME",
      converter = TrainingOptions.FeatureSetName.class,
      description = "The feature set: ${COMPLETION-CANDIDATES}.")
  private FeatureSet features = FeatureSet.DEFAULT;

  @Mixin private TrainingOptions options;

  @Override
  public Integer call() {
    TaggerInputs inputs = new TaggerInputs(inputOptions, command);
    AtomicFile.check(out, inputs.files());
    CrfTrainer trainer =
        Components.initialized(
            new CrfTrainer(),
            CrfTrainer.PARAM_TARGET_LOCATION,
            out,
            CrfTrainer.PARAM_LEXICON_LOCATION,
            options.lexicon,
            CrfTrainer.PARAM_FEATURES,
            features,
            CrfTrainer.PARAM_EPOCHS,
            options.epochs,
            CrfTrainer.PARAM_SEED,
            options.seed);
    CollectionReader reader = inputs.readMarked(options.termType, trainer::process);
    Model model;
    try (Progress progress = new Progress("Training", options.epochs, "epochs")) {
      model = trainer.train(progress::step);
    }
    System.err.printf(
        Locale.ROOT,
        "Wrote %s: %,d features, from %,d terms in %,d sentences (%s)%n",
        out,
        model.weights().size(),
        model.origin().terms(),
        model.origin().sentences(),
        model.language().code());
    return inputs.report(reader);
  }
}
