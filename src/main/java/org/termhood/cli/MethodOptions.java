package org.termhood.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.CandidateMethod;
import org.termhood.extraction.RankerName;
import org.termhood.extraction.Settings;
import org.termhood.text.InputException;
import org.termhood.uima.ExtractionPipeline;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options that choose how terms are found and ranked. */
public final class MethodOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "How many terms; 0 for every candidate. Default: a cut that suits the scores.")
  private @Nullable Integer top;

  @Option(
      names = "--candidates",
      paramLabel = "NAME",
      converter = Candidates.class,
      description = "${COMPLETION-CANDIDATES}. Default: nested.")
  private CandidateMethod candidates = CandidateMethod.NESTED;

  @Option(
      names = "--ranker",
      paramLabel = "NAME",
      converter = Rankers.class,
      description = "${COMPLETION-CANDIDATES}. Default: learned.")
  private RankerName ranker = RankerName.LEARNED;

  @Option(
      names = "--lexicon",
      paramLabel = "FILE",
      description = "Known terms of the domain, for the ranker to learn from.")
  private @Nullable String lexicon;

  @Option(
      names = "--delimiters",
      paramLabel = "FILE",
      description =
          "A list from learn-delimiters or your own stop list; 'stop-words' for the bundled one.")
  private @Nullable String delimiters;

  @Option(
      names = "--background",
      paramLabel = "PATH",
      description = "General-language documents, or a list of words and counts.")
  private @Nullable String background;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A model from train, for --candidates crf.")
  private @Nullable String model;

  @Option(
      names = "--ranker-model",
      paramLabel = "FILE",
      description = "A model from train-ranker, in place of the bundled one.")
  private @Nullable String rankerModel;

  @Option(
      names = "--max-candidates",
      paramLabel = "N",
      description =
          "About how many distinct candidates to rank at most. Default: ${DEFAULT-VALUE}.")
  private int maxCandidates = Settings.MAX_CANDIDATES;

  /** The components that the options ask for. */
  public ExtractionPipeline pipeline(@Nullable Path decisions) {
    require(top == null || top >= 0, "--top must be 0 or more");
    require(maxCandidates > 0, "--max-candidates must be 1 or more");
    require(
        !ranker.needsLexicon() || lexicon != null, "--ranker " + ranker + " needs --lexicon FILE");
    require(
        (candidates == CandidateMethod.CRF) == (model != null),
        "--candidates crf and --model FILE go together");
    require(
        rankerModel == null || ranker == RankerName.LEARNED,
        "--ranker-model is for --ranker learned");
    return new ExtractionPipeline(
        candidates,
        ranker,
        delimiters,
        lexicon,
        decisions == null ? null : decisions.toString(),
        background,
        model,
        rankerModel,
        maxCandidates);
  }

  /** The number of terms that was asked for, if any. */
  public @Nullable Integer top() {
    return top;
  }

  /** The files that the options name, none of which an output may replace. */
  public List<Path> files() {
    return Stream.of(lexicon, delimiters, background, model, rankerModel)
        .filter(Objects::nonNull)
        .map(Path::of)
        .filter(Files::exists)
        .toList();
  }

  private void require(boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(command.commandLine(), message);
    }
  }

  /** Looks up an option's value, so that an unknown name is a fault of the command. */
  static <T> T named(Function<String, T> lookUp, String name) {
    try {
      return lookUp.apply(name);
    } catch (InputException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  static final class Candidates implements ITypeConverter<CandidateMethod> {
    @Override
    public CandidateMethod convert(String name) {
      return named(CandidateMethod::named, name);
    }
  }

  static final class Rankers implements ITypeConverter<RankerName> {
    @Override
    public RankerName convert(String name) {
      return named(RankerName::named, name);
    }
  }
}
