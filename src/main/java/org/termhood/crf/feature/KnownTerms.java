package org.termhood.crf.feature;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.termhood.crf.chain.Observations;
import org.termhood.text.Span;

/**
 * The terms of the training data, as keys, each graded by how reliably it was marked where it
 * occurred. They let the tagger see a term whole, however long it is.
 */
public final class KnownTerms {
  private static final int MAX_UNITS = 40;
  private static final int UNKNOWN = -1;
  private static final int ONLY_A_PREFIX = 0;

  private final Long2IntOpenHashMap grades = new Long2IntOpenHashMap();

  /** A training sentence: its units, and the ranges of them that are terms. */
  public record Source(Units units, List<Span> ranges) {}

  private interface Match {
    void found(long key, int begin, int end);
  }

  private KnownTerms() {
    grades.defaultReturnValue(UNKNOWN);
  }

  /** The terms of these sentences. */
  public static KnownTerms of(List<Source> sources) {
    KnownTerms known = new KnownTerms();
    Long2IntOpenHashMap marked = new Long2IntOpenHashMap();
    for (Source source : sources) {
      for (Span range : source.ranges()) {
        if (range.length() <= MAX_UNITS) {
          marked.addTo(known.add(source.units().stems(), range), 1);
        }
      }
    }
    Long2IntOpenHashMap seen = new Long2IntOpenHashMap();
    for (Source source : sources) {
      known.find(source.units().stems(), (key, begin, end) -> seen.addTo(key, 1));
    }
    marked
        .keySet()
        .forEach((long key) -> known.grades.put(key, grade(marked.get(key), seen.get(key))));
    return known;
  }

  private long add(long[] stems, Span range) {
    long key = 0;
    for (int at = range.begin(); at < range.end(); at++) {
      key = Observations.key(key, stems[at]);
      grades.putIfAbsent(key, ONLY_A_PREFIX);
    }
    grades.put(key, 1);
    return key;
  }

  private static int grade(int marked, int seen) {
    double share = marked / (seen + 0.5);
    return share < 0.1 ? 1 : share < 0.3 ? 2 : share < 0.55 ? 3 : share < 0.75 ? 4 : 5;
  }

  /** Reports every occurrence, from the left, and the shorter first. */
  private void find(long[] stems, Match match) {
    for (int begin = 0; begin < stems.length; begin++) {
      long key = 0;
      int grade = ONLY_A_PREFIX;
      for (int last = begin; last < stems.length && grade != UNKNOWN; last++) {
        key = Observations.key(key, stems[last]);
        grade = grades.get(key);
        if (grade > ONLY_A_PREFIX) {
          match.found(key, begin, last + 1);
        }
      }
    }
  }

  /** Adds the length and grade of the longest term that begins, ends or goes on at each unit. */
  void observe(Units units, Observations observations) {
    Maxima matches = new Maxima(units.size());
    find(
        units.stems(),
        (key, begin, end) ->
            matches.add(begin, end, Math.min(end - begin, 6) * 8L + grades.get(key)));
    long[] beginning = matches.beginning;
    long[] ending = matches.ending;
    long[] across = matches.across;
    observations.each("known beginning", beginning, 0, 1);
    observations.each("known ending", ending, -1, 0);
    observations.each("known across", across, -1, 0);
    // The grades alone, in the lowest three bits, are few enough to be combined.
    long[] edge =
        units.column(
            at -> {
              long next = at + 1 < beginning.length ? beginning[at + 1] : 0;
              return 1 + ending[at] % 8 + 8 * (next % 8) + 64 * (across[at] % 8);
            });
    observations.each("known edge", edge, -1, 0);
    long[] role =
        units.column(
            at ->
                1
                    + beginning[at] % 8
                    + 8 * (ending[at] % 8)
                    + (across[at] > 0 ? 64 : 0)
                    + (at > 0 && across[at - 1] > 0 ? 128 : 0));
    observations.each("known role", role, 0);
  }

  /** Writes the number of keys, and each key with its grade. */
  public void write(DataOutput out) throws IOException {
    long[] keys = grades.keySet().toLongArray();
    Arrays.sort(keys);
    out.writeInt(keys.length);
    for (long key : keys) {
      out.writeLong(key);
      out.writeByte(grades.get(key));
    }
  }

  /** Reads what {@link #write} wrote. */
  public static KnownTerms read(ByteBuffer in) {
    KnownTerms known = new KnownTerms();
    for (int left = in.getInt(); left > 0; left--) {
      known.grades.put(in.getLong(), in.get());
    }
    return known;
  }
}
