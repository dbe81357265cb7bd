/**
 * A terminologist's review: the decisions to accept, reject or correct terms and pairs, the file
 * that holds them, and what they do to the next run's result.
 */
@NullMarked
package org.termhood.review;

import org.jspecify.annotations.NullMarked;
