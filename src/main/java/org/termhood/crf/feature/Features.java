package org.termhood.crf.feature;

import org.termhood.crf.chain.Observations;

/** A feature set that has read the statistics of one corpus. Threads can share it. */
public interface Features {
  /** The features of the units of a sentence. */
  Observations observe(Units units, KnownTerms known);
}
