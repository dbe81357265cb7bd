package org.termhood.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The names by which users choose among the constants of an enum: {@code HITS_CORPUS} is
 * hits-corpus.
 */
public final class Names {
  private Names() {}

  /** The name of a constant. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * The constant of this name.
   *
   * @param what what is being chosen, for the message
   */
  public static <E extends Enum<E>> E find(E[] constants, String name, String what) {
    return Arrays.stream(constants)
        .filter(constant -> of(constant).equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    "'"
                        + name
                        + "' is not a "
                        + what
                        + "; choose from "
                        + Arrays.stream(constants)
                            .map(Names::of)
                            .collect(Collectors.joining(", "))));
  }
}
