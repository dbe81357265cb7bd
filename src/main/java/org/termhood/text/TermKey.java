package org.termhood.text;

import java.util.Map;
import java.util.Set;

/**
 * The form under which spellings count as one term. It ignores case, width, Traditional forms,
 * spaces, hyphens and an English plural on the last word. A key is for comparing, never for
 * showing.
 */
public final class TermKey {
  private static final Set<String> NOT_PLURAL =
      Set.of(
          "bias", "gas", "lens", "news", "series", "species", "means", "goods", "canvas", "alias",
          "atlas", "does", "has", "was", "its");

  private static final Map<String, String> IRREGULAR =
      Map.ofEntries(
          Map.entry("matrices", "matrix"),
          Map.entry("indices", "index"),
          Map.entry("vertices", "vertex"),
          Map.entry("vortices", "vortex"),
          Map.entry("axes", "axis"),
          Map.entry("criteria", "criterion"),
          Map.entry("phenomena", "phenomenon"),
          Map.entry("corpora", "corpus"),
          Map.entry("spectra", "spectrum"),
          Map.entry("nuclei", "nucleus"),
          Map.entry("stimuli", "stimulus"),
          Map.entry("radii", "radius"),
          Map.entry("children", "child"),
          Map.entry("women", "woman"),
          Map.entry("men", "man"),
          Map.entry("feet", "foot"),
          Map.entry("teeth", "tooth"),
          Map.entry("mice", "mouse"),
          Map.entry("halves", "half"),
          Map.entry("leaves", "leaf"),
          Map.entry("lives", "life"),
          Map.entry("knives", "knife"),
          Map.entry("shelves", "shelf"),
          Map.entry("calves", "calf"));

  private static final long SEED = 0x9E3779B97F4A7C15L;

  private TermKey() {}

  /** The key of a term. */
  public static String of(String term) {
    StringBuilder key = new StringBuilder(term.length());
    int end = term.length();
    while (end > 0 && Characters.isSpace(term.charAt(end - 1))) {
      end--;
    }
    int lastWord = lastWord(term, 0, end);
    for (int i = 0; i < lastWord; i++) {
      if (counts(term, 0, end, i)) {
        key.append(Folding.fold(term.charAt(i)));
      }
    }
    return key.append(stem(term.substring(lastWord, end))).toString();
  }

  /** A 64-bit digest of the term's key. */
  public static long fingerprint(String term) {
    String trimmed = term.strip();
    return fingerprint(trimmed, 0, trimmed.length());
  }

  /** A 64-bit digest of the key of a stretch of text that does not end in white space. */
  public static long fingerprint(String text, int begin, int end) {
    int lastWord = lastWord(text, begin, end);
    long digest = SEED;
    for (int i = begin; i < lastWord; i++) {
      if (counts(text, begin, end, i)) {
        digest = mix(digest, Folding.fold(text.charAt(i)));
      }
    }
    if (lastWord < end) {
      String stem = stem(text.substring(lastWord, end));
      for (int i = 0; i < stem.length(); i++) {
        digest = mix(digest, stem.charAt(i));
      }
    }
    return digest;
  }

  /** Folds one more value into a digest. */
  public static long mix(long digest, long value) {
    long mixed = (digest ^ value) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 31)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 29);
  }

  /** Spaces and hyphens count only between digits, where 1-2 is not 12. */
  private static boolean counts(String text, int begin, int end, int at) {
    char c = Folding.fold(text.charAt(at));
    if (c > '-' ? c != 0xAD : c > ' ' && c != '-') {
      return true;
    }
    return at > begin
        && at + 1 < end
        && Character.isDigit(text.charAt(at - 1))
        && Character.isDigit(text.charAt(at + 1));
  }

  private static int lastWord(String text, int begin, int end) {
    int at = end;
    while (at > begin
        && Folding.fold(text.charAt(at - 1)) >= 'a'
        && Folding.fold(text.charAt(at - 1)) <= 'z') {
      at--;
    }
    return at;
  }

  /**
   * A form that the singular and the plural share, which need not be a word: cache and caches give
   * cach.
   */
  private static String stem(String written) {
    String word = Folding.fold(written);
    int length = word.length();
    boolean acronym =
        length > 0 && length <= 4 && Character.isUpperCase(written.charAt(length - 1));
    if (length < 3 || (acronym && word.endsWith("s")) || NOT_PLURAL.contains(word)) {
      return word;
    }
    String irregular = IRREGULAR.get(word);
    if (irregular != null) {
      return stem(irregular);
    }
    if (word.endsWith("ysis") || word.endsWith("esis") || word.endsWith("osis")) {
      return word.substring(0, length - 2);
    }
    boolean pluralAcronym =
        Character.isUpperCase(written.charAt(length - 2)) && written.endsWith("s");
    boolean singular = word.endsWith("ss") || word.endsWith("us") || word.endsWith("is");
    if (word.endsWith("s") && (pluralAcronym || (!singular && length > 3))) {
      word = word.substring(0, --length);
    }
    if (word.endsWith("ie") && length > 3) {
      return word.substring(0, length - 2) + "y";
    }
    boolean sibilant =
        word.endsWith("se") || word.endsWith("xe") || word.endsWith("che") || word.endsWith("she");
    return sibilant && length > 3 ? word.substring(0, length - 1) : word;
  }
}
