/**
 * What a run yields, as immutable values: ranked terms and ranked term pairs, each with its
 * examples and the reasons for its place. Rankers and aligners make them; writers and the review
 * page read them.
 */
@NullMarked
package org.termhood.glossary;

import org.jspecify.annotations.NullMarked;
