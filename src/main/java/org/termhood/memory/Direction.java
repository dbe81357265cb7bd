package org.termhood.memory;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.termhood.language.Language;
import org.termhood.text.InputException;

/**
 * The languages to read from a memory, as the user wrote them. A region or a script matters only
 * where a unit offers several variants of one language.
 */
public record Direction(String sourceCode, String targetCode) implements Serializable {
  private static final Pattern TRADITIONAL = Pattern.compile("(?!.*-hans).*-(hant|tw|hk|mo)\\b.*");

  /**
   * @throws InputException unless one code is Chinese and the other English
   */
  public Direction {
    if (language(sourceCode) == language(targetCode)) {
      throw new InputException(
          "the source '" + sourceCode + "' and the target '" + targetCode + "' are one language");
    }
  }

  /** A side that is not given is the other language; with neither, the source is Chinese. */
  public static Direction of(@Nullable String source, @Nullable String target) {
    String from = source != null ? source : target != null ? other(target) : "zh";
    return new Direction(from, target != null ? target : other(from));
  }

  public Language source() {
    return language(sourceCode);
  }

  public Language target() {
    return language(targetCode);
  }

  /** The text that best fits the source language; empty if none is in it. */
  String source(List<Variant> variants) {
    return best(variants, sourceCode);
  }

  String target(List<Variant> variants) {
    return best(variants, targetCode);
  }

  private static String best(List<Variant> variants, String wanted) {
    List<Variant> fitting =
        variants.stream()
            .filter(variant -> !variant.text().isBlank())
            .filter(
                variant -> Language.forCode(variant.language()).orElse(null) == language(wanted))
            .toList();
    Variant best = null;
    for (Variant variant : fitting) {
      if (best == null || fit(variant, wanted) > fit(best, wanted)) {
        best = variant;
      }
    }
    return best == null ? "" : best.text();
  }

  private static int fit(Variant variant, String wanted) {
    String offered = normal(variant.language());
    boolean sameScript =
        TRADITIONAL.matcher(offered).matches() == TRADITIONAL.matcher(normal(wanted)).matches();
    return offered.equals(normal(wanted)) ? 2 : sameScript ? 1 : 0;
  }

  private static String normal(String code) {
    return code.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static String other(String code) {
    return language(code) == Language.CHINESE ? "en" : "zh";
  }

  private static Language language(String code) {
    return Language.forCode(code)
        .orElseThrow(() -> new InputException("the language '" + code + "' is not zh or en"));
  }
}
