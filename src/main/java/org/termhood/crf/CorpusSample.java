package org.termhood.crf;

import java.util.ArrayList;
import java.util.List;
import org.termhood.crf.feature.Sentence;

/** The first sentences of a corpus: enough for its statistics, and few enough to hold in memory. */
public final class CorpusSample {
  private static final int MAX_CHARACTERS = 1_000_000;

  private final List<Sentence> sentences = new ArrayList<>();
  private long characters;

  /** Adds as many of the sentences as there is room for. */
  public void add(List<Sentence> more) {
    for (int i = 0; i < more.size() && !isFull(); i++) {
      sentences.add(more.get(i));
      characters += more.get(i).text().length();
    }
  }

  public boolean isFull() {
    return characters >= MAX_CHARACTERS;
  }

  public List<Sentence> sentences() {
    return List.copyOf(sentences);
  }
}
