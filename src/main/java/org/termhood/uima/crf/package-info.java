/** The components that train a term tagger and run it, and a reader of {@code .bio} files. */
@NullMarked
package org.termhood.uima.crf;

import org.jspecify.annotations.NullMarked;
