package org.termhood.memory;

import java.io.Serializable;
import java.util.List;

/**
 * The sentence pairs of one aligned CAS.
 *
 * @param document the name of the memory, unique among the inputs
 * @param part the number of this batch in its memory, from 1
 */
public record PairBatch(String document, int part, Direction direction, List<SentencePair> pairs)
    implements Serializable {}
