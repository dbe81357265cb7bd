package org.termhood.align;

/** The word links of one sentence pair, as each direction sees them. */
record WordAlignment(Posteriors source, Posteriors target) {

  static WordAlignment byPlace(Affinities affinities) {
    return new WordAlignment(
        Posteriors.byPlace(affinities), Posteriors.byPlace(affinities.reversed()));
  }

  static WordAlignment byNeighbours(Affinities affinities) {
    return new WordAlignment(
        Posteriors.byNeighbours(affinities), Posteriors.byNeighbours(affinities.reversed()));
  }

  WordAlignment reversed() {
    return new WordAlignment(/* source= */ target, /* target= */ source);
  }

  /** The geometric mean of the two directions: a link counts only as far as both believe in it. */
  float agreed(int sourceWord, int targetWord) {
    return (float)
        Math.sqrt(source.link(sourceWord, targetWord) * target.link(targetWord, sourceWord));
  }
}
