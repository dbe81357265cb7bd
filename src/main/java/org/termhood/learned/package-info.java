/**
 * The default ranker, which learns across domains what a term looks like and adapts to each corpus.
 *
 * <ol>
 *   <li>{@link org.termhood.learned.Surroundings} counts what stands around each word and
 *       candidate.
 *   <li>{@link org.termhood.learned.SpanModel}, a semi-Markov CRF, lets the candidates of each
 *       sentence compete for its words.
 *   <li>A {@link org.termhood.learned.Forest} of boosted trees turns that and the corpus statistics
 *       ({@link org.termhood.learned.Signals}) into a first confidence.
 *   <li>The sentences are read again in the light of those confidences, which shows how this corpus
 *       opens, heads and bounds its terms, and a second forest gives the score.
 *   <li>{@link org.termhood.learned.Feedback} corrects the score by what the user has said.
 * </ol>
 */
@NullMarked
package org.termhood.learned;

import org.jspecify.annotations.NullMarked;
