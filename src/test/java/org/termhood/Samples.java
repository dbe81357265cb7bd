package org.termhood;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.termhood.candidate.Proposal;
import org.termhood.index.CorpusIndex;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.language.Segmentation;
import org.termhood.shard.LocalShards;
import org.termhood.text.Passage;

/** Small corpora for tests. */
public final class Samples {
  public static final Path CHINESE = Path.of("examples/zh");
  public static final Path ENGLISH = Path.of("examples/en");

  private Samples() {}

  /**
   * An English passage in which every word is a candidate. Sentences are parted by "|", and words
   * by spaces.
   */
  public static IndexedPassage words(String document, String part, String text) {
    return passage(
        document,
        part,
        text,
        (passage, delimiters) ->
            IntStream.range(0, passage.wordCount())
                .mapToObj(word -> passage.span(word, word + 1))
                .toList());
  }

  /** The same, with the candidates of a proposal. */
  public static IndexedPassage passage(
      String document, String part, String text, Proposal proposal) {
    Passage words = Segmentation.characters(Language.CHINESE, text.replace('|', '\n'));
    return IndexedPassage.of(
        new IndexedPassage.Origin(document, document, part),
        Language.ENGLISH,
        words,
        List.of(),
        proposal.candidates(words, new BitSet()));
  }

  /** The index of documents in which every word is a candidate. */
  public static CorpusIndex index(String... documents) {
    return index(
        IntStream.range(0, documents.length)
            .mapToObj(i -> words("d" + i, "", documents[i]))
            .toList());
  }

  public static CorpusIndex index(List<IndexedPassage> passages) {
    return CorpusIndex.of(
        Language.ENGLISH, LocalShards.of(passages, 2), Integer.MAX_VALUE, List.of());
  }

  /** Writes a file, and the folders that it needs. */
  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
