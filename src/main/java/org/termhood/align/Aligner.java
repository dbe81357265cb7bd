package org.termhood.align;

import org.termhood.text.Names;

/** The ways of pairing terms, by the names that users give them. */
public enum Aligner {
  /** Word translations learned from the corpus, linked phrases, and the ranker on both sides. */
  LINKS,
  /** Dunning's log-likelihood ratio over sentence pairs. */
  LLR,
  /** The log-likelihood ratio, weighted by the termhood of both sides as Zhang and Wu do. */
  LLR_TERMHOOD;

  /** The aligner of this name, in any letter case. */
  public static Aligner named(String name) {
    return Names.find(values(), name, "known aligner");
  }

  @Override
  public String toString() {
    return Names.of(this);
  }
}
