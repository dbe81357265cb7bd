package org.termhood.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Looks words up in WordNet's sense index, whose sorted lines read {@code
 * lemma%class:file:id:head:id offset number count}. It is searched as it is, so that loading costs
 * no more than reading it.
 */
final class WordNet {
  private static final byte[] INDEX = load();

  /**
   * The regular endings, what each replaces, and the sense types that take it (1 noun, 2 verb, 3
   * and 5 adjective).
   */
  private static final String[][] INFLECTIONS = {
    {"s", "", "12"},
    {"es", "", "12"},
    {"ies", "y", "12"},
    {"ed", "", "2"},
    {"ed", "e", "2"},
    {"ied", "y", "2"},
    {"ing", "", "2"},
    {"ing", "e", "2"},
    {"er", "", "35"},
    {"est", "", "35"}
  };

  private final float[] weights = new float[5];
  private int readings;
  private long uses;
  private int category;
  private long bestEvidence = Long.MIN_VALUE;

  private WordNet() {}

  /** The entry of a folded word or phrase, in any regular inflection. */
  static DictionaryEntry entry(String word) {
    WordNet senses = new WordNet();
    String lemma = word.replace(' ', '_');
    senses.add(lemma, "12345");
    if (senses.readings == 0 && lemma.contains("-")) {
      senses.add(lemma.replace('-', '_'), "12345");
    }
    for (String[] inflection : INFLECTIONS) {
      if (lemma.length() > inflection[0].length() + 2 && lemma.endsWith(inflection[0])) {
        String stem = lemma.substring(0, lemma.length() - inflection[0].length());
        boolean doubled =
            inflection[2].equals("2")
                && stem.charAt(stem.length() - 1) == stem.charAt(stem.length() - 2);
        if (!senses.add(stem + inflection[1], inflection[2])
            && doubled
            && inflection[1].isEmpty()) {
          senses.add(stem.substring(0, stem.length() - 1), "2");
        }
      }
    }
    return DictionaryEntry.of(senses.category, senses.readings, senses.uses, senses.weights);
  }

  private boolean add(String lemma, String types) {
    byte[] key = (lemma + '%').getBytes(StandardCharsets.UTF_8);
    int before = readings;
    for (int at = firstLine(key); compare(at, key) == 0; at = nextLine(at)) {
      char type = (char) INDEX[at + key.length];
      if (types.indexOf(type) >= 0) {
        String[] fields =
            new String(
                    INDEX, at + key.length, nextLine(at) - at - key.length, StandardCharsets.UTF_8)
                .strip()
                .split(" ", -1);
        int count = Integer.parseInt(fields[3]);
        readings++;
        uses += count;
        weights[type == '5' ? 2 : type - '1'] += count + 1;
        long evidence = 100L * count - Integer.parseInt(fields[2]);
        if (evidence > bestEvidence) {
          bestEvidence = evidence;
          category = 1 + Integer.parseInt(fields[0].substring(2, 4));
        }
      }
    }
    return readings > before;
  }

  private static int firstLine(byte[] key) {
    int low = 0;
    int high = INDEX.length;
    while (low < high) {
      int line = (low + high) >>> 1;
      while (line > low && INDEX[line - 1] != '\n') {
        line--;
      }
      if (compare(line, key) < 0) {
        low = nextLine(line);
      } else {
        high = line;
      }
    }
    return low;
  }

  private static int compare(int line, byte[] key) {
    return Arrays.compareUnsigned(
        INDEX, line, Math.min(INDEX.length, line + key.length), key, 0, key.length);
  }

  private static int nextLine(int at) {
    while (at < INDEX.length && INDEX[at] != '\n') {
      at++;
    }
    return Math.min(INDEX.length, at + 1);
  }

  private static byte[] load() {
    try (InputStream in = WordLists.open("/net/sf/extjwnl/data/wordnet/wn31/index.sense")) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
