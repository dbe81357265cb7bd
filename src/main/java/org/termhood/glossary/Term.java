package org.termhood.glossary;

import java.util.List;

/**
 * One row of a term list.
 *
 * @param text the spelling that the corpus uses most
 * @param language the ISO 639-1 code
 * @param frequency the number of occurrences, in all spellings
 * @param documents the number of documents that hold it
 * @param variants its other spellings, the commonest first
 * @param synonyms its abbreviations or, for an abbreviation, its long forms
 */
public record Term(
    String text,
    String language,
    double score,
    long frequency,
    int documents,
    List<String> variants,
    List<String> synonyms,
    List<Example> examples,
    List<Reason> reasons) {}
