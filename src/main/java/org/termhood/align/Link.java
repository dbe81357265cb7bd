package org.termhood.align;

/**
 * A source phrase and a target phrase of one sentence pair.
 *
 * @param probability how sure it is that the one translates the other here
 * @param glossed whether a gloss in brackets says so
 */
record Link(Phrase source, Phrase target, float probability, boolean glossed) {

  Link with(double newProbability) {
    return new Link(source, target, (float) newProbability, glossed);
  }

  /** Two links can both hold if they are apart on both sides, or nested alike on both. */
  boolean agreesWith(Link other) {
    if (source.equals(other.source) || target.equals(other.target)) {
      return false;
    }
    if (source.contains(other.source)) {
      return target.contains(other.target);
    }
    if (other.source.contains(source)) {
      return other.target.contains(target);
    }
    return source.overlaps(other.source)
        ? target.overlaps(other.target)
        : !target.overlaps(other.target);
  }
}
