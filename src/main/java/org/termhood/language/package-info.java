/**
 * All that differs by language, behind {@link org.termhood.language.Language}: sentences, words,
 * tags, lemmas, the bundled delimiters and stop words, and general-language frequencies. Chinese
 * rests on HanLP, English on OpenNLP. Models load on first use, and everything is thread-safe.
 */
@NullMarked
package org.termhood.language;

import org.jspecify.annotations.NullMarked;
