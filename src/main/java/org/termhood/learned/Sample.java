package org.termhood.learned;

/** One candidate of a training corpus. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and there are millions.
record Sample(float[] inputs, boolean term, double weight) {}
