package org.termhood.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.uima.collection.CollectionReader;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.SpanScore;
import org.termhood.crf.TermTagger;
import org.termhood.crf.Training;
import org.termhood.crf.Validation;
import org.termhood.crf.feature.FeatureSet;
import org.termhood.crf.feature.MarkedSentence;
import org.termhood.input.TermFile;
import org.termhood.language.Language;
import org.termhood.output.StandardOutput;
import org.termhood.shard.Workers;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.uima.Pipeline;
import org.termhood.uima.Preprocessing;
import org.termhood.uima.crf.MarkedCorpus;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code termhood cross-validate}. */
@Command(
    name = "cross-validate",
    header = "Measures how well a tagger trained on marked text would do.",
    description =
        "INPUT is what train takes. Prints precision, recall and F1 on exact spans, with a row for"
            + " each feature set.",
    footer = {
      "%nExamples:",
      "  termhood cross-validate marked.bio",
      "  termhood cross-validate marked.bio --ablation --test other-domain.bio"
    })
final class CrossValidateCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin private InputOptions inputOptions;

  @Option(
      names = "--folds",
      paramLabel = "N",
      description =
          "The number of parts, each of which is held out once. Default: ${DEFAULT-VALUE}.")
  private int folds = 10;

  @Option(
      names = "--test",
      paramLabel = "FILE.bio",
      description = "In place of folds, train on all of INPUT and score on this file.")
  private @Nullable Path test;

  @Option(
      names = "--features",
      paramLabel = "NAME",
      split = ",",
      defaultValue = "default",
      converter = TrainingOptions.FeatureSetName.class,
      description = "The feature sets to compare: ${COMPLETION-CANDIDATES}.")
  private List<FeatureSet> features;

  @Option(names = "--ablation", description = "Compare all feature sets.")
  private boolean ablation;

  @Mixin private TrainingOptions options;

  @Option(
      names = "--threshold",
      paramLabel = "P",
      converter = TrainingOptions.Threshold.class,
      description = "The least probability of a term. Default: ${DEFAULT-VALUE}.")
  private double threshold = TermTagger.DEFAULT_THRESHOLD;

  @Mixin private ThreadOptions threads;

  @Override
  public Integer call() {
    if (folds < 2) {
      throw new ParameterException(command.commandLine(), "--folds must be at least 2");
    }
    TaggerInputs inputs = new TaggerInputs(inputOptions, command);
    Path lexicon = options.lexicon;
    MarkedCorpus corpus =
        new MarkedCorpus(lexicon == null ? null : new Lexicon(TermFile.read(lexicon)));
    CollectionReader reader = inputs.readMarked(options.termType, corpus::add);
    List<MarkedSentence> sentences = corpus.sentences();
    if (test == null && sentences.size() < folds) {
      throw new InputException(
          "%s: %d sentences are too few for %d folds"
              .formatted(corpus.source(), sentences.size(), folds));
    }
    Language language = corpus.language();
    String table = table(language, sentences, test == null ? null : read(test, inputs, language));
    StandardOutput.write(out -> out.write(table.getBytes(StandardCharsets.UTF_8)));
    return inputs.report(reader);
  }

  private static List<MarkedSentence> read(Path file, TaggerInputs inputs, Language language) {
    MarkedCorpus corpus = new MarkedCorpus(null);
    Pipeline.run(
        inputs.bioReader(List.of(file), true), Preprocessing.description(), 1, corpus::add);
    if (corpus.language() != language) {
      throw new InputException(
          file + ": not in the language of the training data, " + language.code());
    }
    return corpus.sentences();
  }

  private String table(
      Language language, List<MarkedSentence> sentences, @Nullable List<MarkedSentence> heldOut) {
    List<FeatureSet> sets = ablation ? List.of(FeatureSet.values()) : features;
    StringBuilder table = new StringBuilder("features\tprecision\trecall\tf1\n");
    long models = (long) sets.size() * (heldOut == null ? folds : 1);
    try (Progress progress = new Progress("Training", models, "models")) {
      for (FeatureSet set : sets) {
        Training training = new Training(language, set, options.epochs, options.seed);
        Validation validation = new Validation(training, threshold, progress::step);
        SpanScore score =
            heldOut == null
                ? validation.crossValidate(sentences, folds, new Workers(threads.count()))
                : validation.score(sentences, heldOut);
        table.append(
            String.format(
                Locale.ROOT,
                "%s\t%.4f\t%.4f\t%.4f\n",
                set,
                score.precision(),
                score.recall(),
                score.f1()));
      }
    }
    return table.toString();
  }
}
