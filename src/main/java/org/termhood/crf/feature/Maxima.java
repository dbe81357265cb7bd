package org.termhood.crf.feature;

/** For each unit, the highest value among the ranges that begin there, end there, or go on. */
final class Maxima {
  final long[] beginning;
  final long[] ending;

  /** Of the ranges that hold both the unit and the next. */
  final long[] across;

  Maxima(int units) {
    beginning = new long[units];
    ending = new long[units];
    across = new long[units];
  }

  void add(int begin, int end, long value) {
    beginning[begin] = Math.max(beginning[begin], value);
    ending[end - 1] = Math.max(ending[end - 1], value);
    for (int at = begin; value > 0 && at < end - 1; at++) {
      across[at] = Math.max(across[at], value);
    }
  }
}
