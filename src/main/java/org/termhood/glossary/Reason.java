package org.termhood.glossary;

import java.io.Serializable;

/**
 * One piece of evidence about a term or a pair.
 *
 * @param signal a short name, such as "Cohesion"
 * @param detail what was found, in words that a terminologist can read
 * @param effect how far it moved the score, up or down; 0 for a plain fact
 */
public record Reason(String signal, String detail, double effect) implements Serializable {}
