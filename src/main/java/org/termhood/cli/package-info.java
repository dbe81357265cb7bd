/**
 * The command line. Each command parses its options, assembles the UIMA components and reports;
 * {@link org.termhood.cli.Termhood} turns every failure into one line and an exit code.
 */
@NullMarked
package org.termhood.cli;

import org.jspecify.annotations.NullMarked;
