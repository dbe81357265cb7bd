/**
 * Unithood: which stretches of a passage may be terms. {@link org.termhood.candidate.Delimiters}
 * and {@link org.termhood.candidate.DelimiterLearner} are TCE_DI and DList_Ext of Yang, Lu and
 * Zhao, "Chinese Term Extraction Using Minimal Resources" (COLING 2008); {@link
 * org.termhood.candidate.Proposal} holds the ways of proposing candidates between delimiters.
 */
@NullMarked
package org.termhood.candidate;

import org.jspecify.annotations.NullMarked;
