/**
 * Measures time and memory beside HanLP's own tools. Each run is a process of its own, start-up
 * included.
 */
@NullMarked
package org.termhood.benchmark;

import org.jspecify.annotations.NullMarked;
