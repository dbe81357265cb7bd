package org.termhood.align;

/** What the translation table says about the words of one sentence pair, whatever their order. */
final class Affinities {
  private final float[][] ratios;
  private final float[] sourceUnlinked;
  private final float[] targetUnlinked;

  /**
   * @param ratios for each source word, its likelihood ratio with each target word
   * @param sourceUnlinked for each source word, how often it goes untranslated
   * @param targetUnlinked the same for each target word
   */
  Affinities(float[][] ratios, float[] sourceUnlinked, float[] targetUnlinked) {
    this.ratios = ratios;
    this.sourceUnlinked = sourceUnlinked;
    this.targetUnlinked = targetUnlinked;
  }

  int sourceSize() {
    return sourceUnlinked.length;
  }

  int targetSize() {
    return targetUnlinked.length;
  }

  /** The ratios of a source word with each target word. */
  float[] row(int source) {
    return ratios[source];
  }

  float unlinked(int source) {
    return sourceUnlinked[source];
  }

  /** The same, with the two sides exchanged. */
  Affinities reversed() {
    float[][] turned = new float[targetSize()][sourceSize()];
    for (int i = 0; i < sourceSize(); i++) {
      for (int j = 0; j < targetSize(); j++) {
        turned[j][i] = ratios[i][j];
      }
    }
    return new Affinities(turned, targetUnlinked, sourceUnlinked);
  }
}
