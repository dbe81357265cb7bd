package org.termhood.input;

/** The stated limits on input, each well above real use. */
final class Limits {
  /** The size of a file that is parsed whole. Plain text and text tables stream, and have none. */
  static final int FILE_BYTES = 256 << 20;

  /** What a compressed document may unpack to. */
  static final long UNPACKED_BYTES = 1L << 30;

  /** The text of one document that is parsed whole. */
  static final int TEXT_CHARACTERS = 100_000_000;

  /** Elements inside each other, in markup. */
  static final int DEPTH = 500;

  private Limits() {}
}
