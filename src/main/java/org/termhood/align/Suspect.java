package org.termhood.align;

import java.io.Serializable;

/**
 * A sentence pair whose sides may not translate each other.
 *
 * @param line where it begins in its file
 * @param score the higher, the more suspect; above 0 a mismatch is likelier than a translation
 * @param termhoodGap how far the sentence termhood of its two sides differs
 */
public record Suspect(
    String document, int line, double score, double termhoodGap, String source, String target)
    implements Serializable {}
