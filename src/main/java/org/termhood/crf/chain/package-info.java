/**
 * A linear-chain conditional random field that marks spans (Lafferty, McCallum and Pereira, 2001).
 * It knows nothing of text: a position has features that are 64-bit keys, and a span is a range of
 * positions.
 */
@NullMarked
package org.termhood.crf.chain;

import org.jspecify.annotations.NullMarked;
