/** Measures of a result against a gold list, by exact match. */
@NullMarked
package org.termhood.evaluate;

import org.jspecify.annotations.NullMarked;
