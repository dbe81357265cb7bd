/**
 * The bilingual pipeline. A reader fills an aligned CAS, which has a source view, a target view and
 * links between their segments; the monolingual annotators run unchanged on each view; and a
 * consumer turns the collection into a glossary.
 */
@NullMarked
package org.termhood.uima.align;

import org.jspecify.annotations.NullMarked;
