package org.termhood.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.Training;
import org.termhood.crf.feature.FeatureSet;
import org.termhood.text.Names;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that trains a tagger, and converters for the tagger's options. */
final class TrainingOptions {
  @Option(
      names = "--lexicon",
      paramLabel = "FILE",
      description = "A list of terms. Their occurrences in the text are the marked terms.")
  @Nullable Path lexicon;

  @Option(
      names = "--term-type",
      paramLabel = "TYPE",
      description = "The annotation type that marks terms in XMI from another tool, such as Term.")
  @Nullable String termType;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      converter = Positive.class,
      description = "The number of passes over the sentences. Default: ${DEFAULT-VALUE}.")
  int epochs = Training.DEFAULT_EPOCHS;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed and data give the same model. Default: ${DEFAULT-VALUE}.")
  int seed = Training.DEFAULT_SEED;

  /** Reads the name of a feature set. */
  static final class FeatureSetName implements ITypeConverter<FeatureSet> {
    @Override
    public FeatureSet convert(String name) {
      return MethodOptions.named(
          given -> Names.find(FeatureSet.values(), given, "feature set"), name);
    }
  }

  /** Reads a whole number from 1. */
  static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String number) {
      if (!number.matches("[1-9]\\d{0,8}")) {
        throw new TypeConversionException("'" + number + "' is not a whole number from 1");
      }
      return Integer.valueOf(number);
    }
  }

  /** Reads a probability above 0. */
  static final class Threshold implements ITypeConverter<Double> {
    @Override
    public Double convert(String number) {
      double value = number.matches("\\d*\\.?\\d+") ? Double.parseDouble(number) : 0;
      if (value <= 0 || value > 1) {
        throw new TypeConversionException("'" + number + "' is not a number above 0 and up to 1");
      }
      return value;
    }
  }
}
