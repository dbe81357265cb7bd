/**
 * Results on their way out: term lists and glossaries in the formats that people and their tools
 * read, and files that are replaced whole or not at all. In every format a user's text stays text.
 */
@NullMarked
package org.termhood.output;

import org.jspecify.annotations.NullMarked;
