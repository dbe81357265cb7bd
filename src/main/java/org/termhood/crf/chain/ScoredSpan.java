package org.termhood.crf.chain;

import org.termhood.text.Span;

/** A span, and the probability that exactly this span is marked. */
public record ScoredSpan(Span span, double probability) {}
