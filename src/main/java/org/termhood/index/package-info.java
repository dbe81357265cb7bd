/**
 * The corpus model, which lives outside the CAS. Each analysed document becomes an {@link
 * org.termhood.index.IndexedPassage}; they are collected in any order, on threads or on machines.
 * {@link org.termhood.index.CorpusIndex} then interns their words and candidates to ints and counts
 * them. Only those tables have to fit in memory, and they are bounded.
 */
@NullMarked
package org.termhood.index;

import org.jspecify.annotations.NullMarked;
