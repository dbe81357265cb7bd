/**
 * Data that is split into parts and worked on in parallel. Every corpus-wide computation is written
 * once against {@link org.termhood.shard.Shards}, and runs on threads or on Spark unchanged.
 * Results are the same for any number of either, because each merge is commutative and associative:
 * counts are integers, and real numbers are summed in {@link org.termhood.shard.FixedPoint fixed
 * point}.
 */
@NullMarked
package org.termhood.shard;

import org.jspecify.annotations.NullMarked;
