package org.termhood.glossary;

import java.io.Serializable;

/**
 * A sentence that holds a term.
 *
 * @param document the name of the document that it came from
 * @param begin where the term begins in the sentence
 * @param end where the term ends in the sentence
 */
public record Example(String document, String sentence, int begin, int end)
    implements Serializable {}
