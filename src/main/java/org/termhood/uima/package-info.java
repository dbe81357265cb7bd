/**
 * Thin uimaFIT components around the other packages. They read and write DKPro Core's own {@code
 * Sentence}, {@code Token}, {@code POS}, {@code Lemma} and {@code DocumentMetaData}, so any DKPro
 * segmenter or tagger can stand in front of them. {@link org.termhood.uima.Pipeline} runs them on
 * several threads.
 */
@NullMarked
package org.termhood.uima;

import org.jspecify.annotations.NullMarked;
