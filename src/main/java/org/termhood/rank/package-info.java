/**
 * Termhood: which candidates belong to the domain. Each {@link org.termhood.rank.Ranker} here is
 * one published formula; the default, which learns to combine many signals, is in {@code
 * org.termhood.learned}.
 */
@NullMarked
package org.termhood.rank;

import org.jspecify.annotations.NullMarked;
