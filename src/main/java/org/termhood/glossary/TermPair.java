package org.termhood.glossary;

import java.io.Serializable;
import java.util.List;

/**
 * One row of a bilingual glossary.
 *
 * @param frequency the number of sentence pairs in which the target translates the source
 * @param alternatives the other translations that the corpus uses, the commonest first
 */
public record TermPair(
    String source,
    String target,
    double score,
    long frequency,
    List<Alternative> alternatives,
    List<PairExample> examples,
    List<Reason> reasons)
    implements Serializable {

  /** Another translation of the same source term. */
  public record Alternative(String target, long frequency) implements Serializable {}

  /** A sentence pair that holds both terms. */
  public record PairExample(Example source, Example target) implements Serializable {}
}
