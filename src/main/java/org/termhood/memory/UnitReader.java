package org.termhood.memory;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one format of memory. */
interface UnitReader extends Closeable {

  /** The next unit, or null after the last. */
  @Nullable Unit next() throws IOException;
}
