/**
 * Users' files as text and rows: documents in any format and encoding, with wrapped lines joined
 * and long texts cut into parts, and word lists as people save them. Every fault is an {@link
 * org.termhood.text.InputException} of one line that names the file and the cause.
 */
@NullMarked
package org.termhood.input;

import org.jspecify.annotations.NullMarked;
