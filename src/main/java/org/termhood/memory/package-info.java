/**
 * Reads translation memories: TMX, XLIFF, PO, tables and line-parallel files all become a stream of
 * {@link org.termhood.memory.SentencePair sentence pairs} in the direction that the user asked for.
 */
@NullMarked
package org.termhood.memory;

import org.jspecify.annotations.NullMarked;
