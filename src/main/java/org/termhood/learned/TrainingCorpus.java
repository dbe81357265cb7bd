package org.termhood.learned;

import java.util.ArrayList;
import java.util.List;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.text.Lexicon;
import org.termhood.text.Passage;

/**
 * Documents of one domain and language, with a list of all their terms.
 *
 * @param passages the documents with their nested candidates, in a fixed order
 */
public record TrainingCorpus(String name, List<IndexedPassage> passages, Lexicon gold) {

  /** Consecutive excerpts of about this many words each, which take in the whole corpus. */
  public List<TrainingCorpus> excerpts(int words) {
    List<TrainingCorpus> excerpts = new ArrayList<>();
    List<IndexedPassage> current = new ArrayList<>();
    int held = 0;
    for (IndexedPassage passage : passages) {
      Passage text = passage.words();
      int from = 0;
      for (int sentence = 1; sentence <= text.sentenceCount(); sentence++) {
        held += text.firstWord(sentence) - text.firstWord(sentence - 1);
        if (held >= words || sentence == text.sentenceCount()) {
          current.add(passage.excerpt(from, sentence));
          from = sentence;
        }
        if (held >= words) {
          excerpts.add(new TrainingCorpus(name, List.copyOf(current), gold));
          current.clear();
          held = 0;
        }
      }
    }
    if (!current.isEmpty()) {
      excerpts.add(new TrainingCorpus(name, current, gold));
    }
    return excerpts;
  }

  public Language language() {
    return passages.get(0).language();
  }

  long words() {
    return passages.stream().mapToLong(passage -> passage.words().wordCount()).sum();
  }
}
