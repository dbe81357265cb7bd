package org.termhood.crf.chain;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.List;

/** A trained field. It is immutable, so threads can share it. */
public final class Weights {
  private final Labels labels;
  private final float[] transitions;
  private final long[] keys;
  private final float[] emissions;
  private final Long2IntOpenHashMap rows;

  /** The emissions hold one weight for each label, key by key. */
  Weights(Labels labels, float[] transitions, long[] keys, float[] emissions) {
    this.labels = labels;
    this.transitions = transitions;
    this.keys = keys;
    this.emissions = emissions;
    rows = new Long2IntOpenHashMap(keys.length, 0.5f);
    rows.defaultReturnValue(-1);
    for (int i = 0; i < keys.length; i++) {
      rows.put(keys[i], i * labels.size);
    }
  }

  /** The number of features that have weights. */
  public int size() {
    return keys.length;
  }

  /** Every span with at least this probability, which must be above 0. They may overlap. */
  public List<ScoredSpan> spans(Observations observations, double threshold) {
    int size = labels.size;
    float[] scores = new float[observations.length() * size];
    for (long[] column : observations.columns()) {
      for (int at = 0; at < column.length; at++) {
        int row = rows.get(column[at]);
        for (int label = 0; row >= 0 && label < size; label++) {
          scores[at * size + label] += emissions[row + label];
        }
      }
    }
    return new Lattice(labels, scores, transitions).spans(threshold);
  }

  /** Writes the transitions, the number of features, and each key with its weights. */
  public void write(DataOutput out) throws IOException {
    for (float weight : transitions) {
      out.writeFloat(weight);
    }
    out.writeInt(keys.length);
    for (int i = 0; i < keys.length; i++) {
      out.writeLong(keys[i]);
      for (int label = 0; label < labels.size; label++) {
        out.writeFloat(emissions[i * labels.size + label]);
      }
    }
  }

  /** Reads what {@link #write} wrote. */
  public static Weights read(Labels labels, ByteBuffer in) {
    float[] transitions = new float[labels.size * labels.size];
    for (int k = 0; k < transitions.length; k++) {
      transitions[k] = in.getFloat();
    }
    int count = in.getInt();
    if (count < 0 || count > in.remaining() / (Long.BYTES + labels.size * Float.BYTES)) {
      throw new BufferUnderflowException();
    }
    long[] keys = new long[count];
    float[] emissions = new float[count * labels.size];
    for (int i = 0; i < count; i++) {
      keys[i] = in.getLong();
      for (int label = 0; label < labels.size; label++) {
        emissions[i * labels.size + label] = in.getFloat();
      }
    }
    return new Weights(labels, transitions, keys, emissions);
  }
}
