/**
 * Text as the other packages see it: spans, tagged words and passages whose offsets point into the
 * user's own text, and the normalisation under which two spellings count as one term.
 */
@NullMarked
package org.termhood.text;

import org.jspecify.annotations.NullMarked;
