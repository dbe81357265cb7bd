package org.termhood.crf.feature;

import java.util.List;
import org.termhood.text.Word;

/** A segmented and tagged sentence. The offsets of its words point into its own text. */
public record Sentence(String text, List<Word> words) {
  public Sentence {
    words = List.copyOf(words);
  }
}
