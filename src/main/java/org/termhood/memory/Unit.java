package org.termhood.memory;

import java.util.List;

/**
 * One entry of a memory, in however many languages it has.
 *
 * @param line where it begins in its file, from 1
 */
record Unit(long line, List<Variant> variants) {}
