package org.termhood.crf;

import java.io.IOException;

/** Writes tagged texts, which it is given in the order of the inputs. */
public interface TaggedTextWriter {
  void write(TaggedText text) throws IOException;
}
