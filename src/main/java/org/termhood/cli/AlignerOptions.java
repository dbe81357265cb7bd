package org.termhood.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.termhood.align.Aligner;
import org.termhood.align.AlignmentSettings;
import org.termhood.memory.Direction;
import org.termhood.review.Decisions;
import org.termhood.text.InputException;
import org.termhood.uima.align.AlignmentPipeline;
import org.termhood.uima.align.AlignmentPipeline.Candidates;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The direction and the method of an alignment. */
public final class AlignerOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--source",
      paramLabel = "zh|en",
      description =
          "The language of the terms. A region, as in zh-TW, chooses among variants in one memory."
              + " Default: zh, unless that is the target.")
  private @Nullable String source;

  @Option(
      names = "--target",
      paramLabel = "zh|en",
      description = "The language of their translations. Default: the other one.")
  private @Nullable String target;

  @Option(
      names = "--top",
      paramLabel = "N",
      description =
          "How many pairs to write; 0 for all. Default: the likely ones, or 500 from the llr aligners.")
  private @Nullable Integer top;

  @Option(
      names = "--aligner",
      paramLabel = "NAME",
      description = "How terms are paired: ${COMPLETION-CANDIDATES}. Default: links.")
  private Aligner aligner = Aligner.LINKS;

  @Option(
      names = "--candidates",
      paramLabel = "NAME",
      description =
          "What is paired: ${COMPLETION-CANDIDATES}. Default: nested, or ngram for the llr aligners.")
  private @Nullable Candidates candidates;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A Chinese model from train, for --candidates crf.")
  private @Nullable Path model;

  @Option(names = "--threshold", paramLabel = "SCORE", description = "The least score of a pair.")
  private @Nullable Double threshold;

  @Option(
      names = "--max-termhood-ratio",
      paramLabel = "R",
      description = "Drop a pair if the termhood of one side is more than R times the other's.")
  private double maxTermhoodRatio = Double.POSITIVE_INFINITY;

  @Option(
      names = "--min-frequency",
      paramLabel = "N",
      description =
          "The fewest sentence pairs that must hold a pair. Default: 1, or 2 for the llr aligners.")
  private @Nullable Integer minFrequency;

  /** The annotators that these options ask for. */
  public AlignmentPipeline pipeline() {
    Candidates chosen = candidates == null ? Candidates.of(aligner) : candidates;
    require(
        (chosen == Candidates.CRF) == (model != null),
        "--candidates crf and --model FILE go together");
    try {
      return new AlignmentPipeline(
          Direction.of(source, target), chosen, model == null ? null : model.toString());
    } catch (InputException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }

  /** The settings that these options ask for. */
  public AlignmentSettings settings(boolean forReview, Decisions decisions) {
    require(top == null || top >= 0, "--top must be 0 or more");
    require(threshold == null || threshold >= 0, "--threshold must be 0 or more");
    require(maxTermhoodRatio >= 1, "--max-termhood-ratio must be 1 or more");
    require(minFrequency == null || minFrequency >= 1, "--min-frequency must be 1 or more");
    return new AlignmentSettings(
        aligner, top, threshold, maxTermhoodRatio, minFrequency, forReview, decisions);
  }

  /** The files that these options read. */
  public List<Path> files() {
    return model == null ? List.of() : List.of(model);
  }

  private void require(boolean holds, String message) {
    if (!holds) {
      throw new ParameterException(command.commandLine(), message);
    }
  }
}
