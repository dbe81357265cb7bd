/**
 * The whole job after the documents are analysed: {@link org.termhood.extraction.Ranking} indexes
 * the passages of each language, scores their candidates, merges them into one list, and picks the
 * cut.
 */
@NullMarked
package org.termhood.extraction;

import org.jspecify.annotations.NullMarked;
