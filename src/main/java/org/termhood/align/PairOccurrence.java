package org.termhood.align;

import java.io.Serializable;

/**
 * One occurrence of a pair of the glossary, with offsets into the two views of its batch.
 *
 * @param row the index of the pair in the glossary
 * @param probability how sure it is that the one translates the other here
 */
public record PairOccurrence(
    int row, int sourceBegin, int sourceEnd, int targetBegin, int targetEnd, float probability)
    implements Serializable {}
