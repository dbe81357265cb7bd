package org.termhood.shard;

/**
 * A part that knows its size, so that {@link LocalShards} can move it to disk when memory is short.
 */
public interface Sized {

  /** About how much heap the part takes. */
  long bytes();
}
