package org.termhood.memory;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.termhood.text.Characters;
import org.termhood.text.InputException;

/** An open memory, read a batch at a time. A batch depends on nothing but the file. */
public final class Memory implements AutoCloseable {
  private static final int BATCH_PAIRS = 200;
  private static final int BATCH_CHARACTERS = 200_000;
  private static final int MAX_LANGUAGES_NAMED = 12;

  private final String name;
  private final UnitReader units;
  private final Direction direction;
  private final Set<String> languages = new TreeSet<>();
  private int batches;
  private long untranslated;
  private long overlong;
  private long firstOverlong;

  Memory(String name, UnitReader units, Direction direction) {
    this.name = name;
    this.units = units;
    this.direction = direction;
  }

  /**
   * The next batch, or null after the last.
   *
   * @throws InputException if the file is malformed, or turns out to hold no pair
   */
  public @Nullable PairBatch next() {
    List<SentencePair> pairs = new ArrayList<>();
    int characters = 0;
    try {
      while (pairs.size() < BATCH_PAIRS && characters < BATCH_CHARACTERS) {
        Unit unit = units.next();
        if (unit == null) {
          break;
        }
        SentencePair pair = pair(unit);
        if (pair != null) {
          pairs.add(pair);
          characters += pair.source().length() + pair.target().length();
        }
      }
    } catch (IOException e) {
      throw unreadable(name, e);
    }
    if (pairs.isEmpty() && batches == 0) {
      throw empty();
    }
    return pairs.isEmpty() ? null : new PairBatch(name, ++batches, direction, List.copyOf(pairs));
  }

  private @Nullable SentencePair pair(Unit unit) {
    for (Variant variant : unit.variants()) {
      if (batches == 0 && languages.size() < MAX_LANGUAGES_NAMED && !variant.text().isBlank()) {
        languages.add(variant.language());
      }
    }
    String source = direction.source(unit.variants());
    String target = direction.target(unit.variants());
    if (Math.max(source.length(), target.length()) > SentencePair.MAX_LENGTH) {
      firstOverlong = overlong++ == 0 ? unit.line() : firstOverlong;
      return null;
    }
    SentencePair pair = new SentencePair((int) unit.line(), oneLine(source), oneLine(target));
    if (pair.source().isEmpty() || pair.target().isEmpty() || pair.source().equals(pair.target())) {
      untranslated++;
      return null;
    }
    return pair;
  }

  /**
   * Puts one space for each run of white space, and none for a line end between Chinese characters.
   * Accents are composed, and what is left is legal in XML.
   */
  private static String oneLine(String text) {
    StringBuilder line = new StringBuilder(text.length());
    boolean space = false;
    boolean wrapped = false;
    for (int c : Normalizer.normalize(text, Normalizer.Form.NFC).codePoints().toArray()) {
      if (Characters.isSpace(c)) {
        space = !line.isEmpty();
        wrapped |= c == '\n' || c == '\r';
        continue;
      }
      if (space
          && !(wrapped
              && Characters.isHan(c)
              && Characters.isHan(line.codePointBefore(line.length())))) {
        line.append(' ');
      }
      boolean illegal = c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE;
      line.appendCodePoint(illegal ? 0xFFFD : c);
      space = false;
      wrapped = false;
    }
    return line.toString();
  }

  /** A line for each kind of unit that was passed over so far. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (untranslated > 0) {
      notes.add(
          String.format(
              Locale.ROOT, "%s: passed over %s without a translation", name, units(untranslated)));
    }
    if (overlong > 0) {
      notes.add(name + ": passed over " + overlong());
    }
    return notes;
  }

  private String overlong() {
    return String.format(
        Locale.ROOT,
        "%s longer than the limit of %,d characters, the first at line %d",
        units(overlong),
        SentencePair.MAX_LENGTH,
        firstOverlong);
  }

  private static String units(long count) {
    return String.format(Locale.ROOT, "%,d unit%s", count, count == 1 ? "" : "s");
  }

  private InputException empty() {
    if (overlong > 0) {
      return new InputException(name + ": holds only " + overlong());
    }
    return new InputException(
        languages.isEmpty()
            ? name + ": holds no sentence pairs"
            : name
                + ": no unit is translated between "
                + direction.sourceCode()
                + " and "
                + direction.targetCode()
                + "; its text is in "
                + String.join(", ", languages));
  }

  static InputException unreadable(String name, IOException cause) {
    return new InputException(name + ": cannot be read (" + cause.getMessage() + ")", cause);
  }

  @Override
  public void close() {
    try {
      units.close();
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }
}
