package org.termhood.evaluate;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The form in which a result is compared with gold data. It is stricter than a term's key: a plural
 * is another term.
 */
public final class ExactMatch {
  private static final Pattern SPACES =
      Pattern.compile("[\\s\\x1c-\\x1f]+", Pattern.UNICODE_CHARACTER_CLASS);
  private static final Pattern SPACE_BESIDE_HAN =
      Pattern.compile("(?<=[\\u3400-\\u9fff]) | (?=[\\u3400-\\u9fff])");

  private ExactMatch() {}

  /** The text after NFKC and case folding, without the spaces beside Chinese characters. */
  public static String form(String text) {
    // Upper case and then lower is Unicode's case folding, except that it would put a dot on ı.
    String folded =
        Arrays.stream(Normalizer.normalize(text, Normalizer.Form.NFKC).split("ı", -1))
            .map(part -> part.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace('ς', 'σ'))
            .collect(Collectors.joining("ı"));
    return SPACE_BESIDE_HAN.matcher(SPACES.matcher(folded).replaceAll(" ").strip()).replaceAll("");
  }

  /** The distinct forms, in order. */
  public static Set<String> forms(Collection<String> texts) {
    return texts.stream()
        .map(ExactMatch::form)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }
}
