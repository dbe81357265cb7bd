package org.termhood.text;

/**
 * A tagged word.
 *
 * @param text the word as it is written
 * @param begin its first offset in the text that it came from
 * @param end the offset after its last character
 */
public record Word(String text, int begin, int end, WordClass wordClass) {}
