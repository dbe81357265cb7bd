package org.termhood.crf;

import java.util.ArrayList;
import java.util.List;

/**
 * One of several parts of a list, and the rest. A part is a run of neighbours, because sentences
 * drawn at random would share their documents, and so their terms, with the rest.
 */
record Fold<T>(List<T> heldOut, List<T> rest) {

  static <T> Fold<T> of(List<T> all, int number, int folds) {
    int from = (int) ((long) all.size() * number / folds);
    int to = (int) (all.size() * (number + 1L) / folds);
    List<T> rest = new ArrayList<>(all.subList(0, from));
    rest.addAll(all.subList(to, all.size()));
    return new Fold<>(all.subList(from, to), rest);
  }
}
