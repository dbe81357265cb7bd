package org.termhood.learned;

/** The kinds of evidence, under which the forest's many inputs are explained to users. */
enum Signal {
  FREQUENCY("Frequency and spread"),
  SHAPE("Shape"),
  DELIMITERS("Delimiters"),
  BRANCHING("Branching"),
  COHESION("Cohesion"),
  CONTRAST("Contrast with general language"),
  DICTIONARY("Dictionary"),
  AUTHORITY("Authority"),
  CONTEXT("Use in its sentences"),
  PARTS("Head and first word"),
  NESTING("Longer and shorter candidates"),
  OVERALL("First estimate");

  private final String title;

  Signal(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }
}
