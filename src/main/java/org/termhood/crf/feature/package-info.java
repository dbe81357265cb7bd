/**
 * What the tagger sees of a sentence: the features of Zhang and Wu, and a richer default. Features
 * come from the sentence, from the terms of the training data, and from statistics of the corpus
 * that is being tagged. Stored models depend on them, so a published feature set never changes; a
 * better one gets a new name.
 */
@NullMarked
package org.termhood.crf.feature;

import org.jspecify.annotations.NullMarked;
