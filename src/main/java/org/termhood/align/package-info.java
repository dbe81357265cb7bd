/**
 * Finds term pairs in a sentence-aligned corpus. Every corpus-wide step is a fold or a map over
 * {@link org.termhood.shard.Shards} of {@link org.termhood.align.AlignedBatch batches}, and every
 * total is a sum of whole numbers, so the result does not depend on the workers.
 */
@NullMarked
package org.termhood.align;

import org.jspecify.annotations.NullMarked;
