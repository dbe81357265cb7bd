/**
 * Extraction and alignment as Apache Spark jobs. Each partition runs the same UIMA components as
 * the command line, and {@link org.termhood.spark.SparkShards} runs the same counting and scoring.
 * The driver holds only the bounded tables of words and candidates.
 */
@NullMarked
package org.termhood.spark;

import org.jspecify.annotations.NullMarked;
