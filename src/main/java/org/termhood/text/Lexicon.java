package org.termhood.text;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Known terms, to look up and to find in running text, whatever their case, width or number. */
public final class Lexicon implements Serializable {
  private static final long serialVersionUID = 1L;

  public static final Lexicon EMPTY = new Lexicon(List.of());

  private final List<String> entries;
  private final LongOpenHashSet keys = new LongOpenHashSet();

  /** Every prefix of every key, so that a search stops as soon as no entry can match. */
  private final LongOpenHashSet prefixes = new LongOpenHashSet();

  public Lexicon(Collection<String> terms) {
    entries =
        terms.stream()
            .map(String::strip)
            .filter(term -> !TermKey.of(term).isEmpty())
            .distinct()
            .toList();
    for (String entry : entries) {
      keys.add(TermKey.fingerprint(entry));
      long prefix = 0;
      for (char c : Folding.fold(entry).toCharArray()) {
        prefix = extend(prefix, c);
        prefixes.add(prefix);
      }
    }
  }

  /** The terms as they were given. */
  public List<String> entries() {
    return entries;
  }

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  /** Whether the term, or a variant of it, is an entry. */
  public boolean contains(String term) {
    return contains(TermKey.fingerprint(term));
  }

  /** Whether an entry has this {@link TermKey#fingerprint(String) fingerprint}. */
  public boolean contains(long fingerprint) {
    return keys.contains(fingerprint);
  }

  /**
   * The occurrences of entries, leftmost and longest first. They do not overlap, cross no line end,
   * and never cut a Latin word.
   */
  public List<Span> find(String text) {
    List<Span> found = new ArrayList<>();
    int begin = 0;
    while (!isEmpty() && begin < text.length()) {
      int end = longestMatch(text, begin);
      if (end > begin) {
        found.add(new Span(begin, end));
      }
      begin = Math.max(end, begin + 1);
    }
    return found;
  }

  private int longestMatch(String text, int begin) {
    if (isSeparator(Folding.fold(text.charAt(begin))) || Characters.splitsWord(text, begin)) {
      return begin;
    }
    int longest = begin;
    long prefix = 0;
    for (int end = begin + 1; end <= text.length(); end++) {
      char c = Folding.fold(text.charAt(end - 1));
      if (Characters.isBreak(c)) {
        break;
      }
      prefix = extend(prefix, c);
      if (isSeparator(c) || Characters.splitsWord(text, end)) {
        continue;
      }
      if (keys.contains(TermKey.fingerprint(text, begin, end))) {
        longest = end;
      }
      if (!prefixes.contains(prefix)) {
        break;
      }
    }
    return longest;
  }

  private static long extend(long prefix, char folded) {
    return isSeparator(folded) ? prefix : TermKey.mix(prefix, folded == '著' ? '着' : folded);
  }

  private static boolean isSeparator(char folded) {
    return folded == ' ' || folded == '-';
  }
}
