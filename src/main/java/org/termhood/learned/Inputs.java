package org.termhood.learned;

import java.util.Arrays;

/**
 * The numbers that a forest is given for one candidate. The order in which they are added is part
 * of the model format.
 */
final class Inputs {
  static final int MAX = 160;

  final float[] values = new float[MAX];
  final Signal[] signals = new Signal[MAX];
  private int size;
  private Signal current = Signal.OVERALL;

  /** Starts again, for another candidate. */
  Inputs clear() {
    size = 0;
    return this;
  }

  /** Says what the next numbers are evidence of. */
  Inputs of(Signal signal) {
    current = signal;
    return this;
  }

  Inputs add(double value) {
    signals[size] = current;
    values[size++] = (float) value;
    return this;
  }

  Inputs add(boolean holds) {
    return add(holds ? 1 : 0);
  }

  float[] copy() {
    return Arrays.copyOf(values, size);
  }

  int size() {
    return size;
  }
}
