/**
 * A tagger that learns from marked text to find every occurrence of a term: training, tagging,
 * cross-validation, and the files that hold marked text and models.
 */
@NullMarked
package org.termhood.crf;

import org.jspecify.annotations.NullMarked;
