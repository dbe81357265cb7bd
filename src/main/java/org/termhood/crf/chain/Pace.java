package org.termhood.crf.chain;

/**
 * How a field learns. Many overlapping features need smaller steps and more dropout than a few.
 *
 * @param rate the size of a step, before AdaGrad shrinks it
 * @param dropout the share of the features that is left out at each step
 */
public record Pace(float rate, float dropout) {}
