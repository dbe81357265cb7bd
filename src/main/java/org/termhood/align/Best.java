package org.termhood.align;

import java.util.Comparator;
import java.util.List;

/** The first so many of any number of values, whatever the order in which they are offered. */
final class Best {
  private Best() {}

  /** Adds a value, and drops the surplus whenever the list has grown to twice its limit. */
  static <T> void offer(List<T> list, T value, int limit, Comparator<T> order) {
    list.add(value);
    if (list.size() >= 2L * limit) {
      trim(list, limit, order);
    }
  }

  /** Sorts the list and cuts it to its limit. */
  static <T> void trim(List<T> list, int limit, Comparator<T> order) {
    list.sort(order);
    list.subList(Math.min(limit, list.size()), list.size()).clear();
  }
}
