package org.termhood.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.termhood.candidate.CandidateMethod;
import org.termhood.extraction.RankerName;
import org.termhood.index.IndexedPassage;
import org.termhood.input.InputFiles;
import org.termhood.input.TermFile;
import org.termhood.language.Language;
import org.termhood.learned.TrainingCorpus;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.uima.DocumentReader;
import org.termhood.uima.ExtractionPipeline;
import org.termhood.uima.Pipeline;
import org.termhood.uima.TermExtractor;

/** A folder with documents in {@code docs/} and a list of all their terms in {@code gold.txt}. */
record GoldSet(String name, Path documents, List<String> gold) {

  /** The sets that the folders are, or that lie directly in them. */
  static List<GoldSet> find(List<Path> folders) {
    List<GoldSet> sets = new ArrayList<>();
    for (Path folder : folders) {
      try (Stream<Path> inside = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
        List<Path> found =
            isSet(folder) ? List.of(folder) : inside.filter(GoldSet::isSet).sorted().toList();
        if (found.isEmpty()) {
          throw new InputException(
              folder + ": neither it nor a folder in it has docs/ and gold.txt");
        }
        found.forEach(
            set ->
                sets.add(
                    new GoldSet(
                        String.valueOf(set.toAbsolutePath().normalize().getFileName()),
                        set.resolve("docs"),
                        TermFile.read(set.resolve("gold.txt")))));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return sets;
  }

  private static boolean isSet(Path folder) {
    return Files.isDirectory(folder.resolve("docs"))
        && Files.isRegularFile(folder.resolve("gold.txt"));
  }

  /** The indexed passages in the language that most of the text is in, in a fixed order. */
  List<IndexedPassage> passages(ExtractionPipeline pipeline, int threads) {
    DocumentReader reader =
        DocumentReader.of(InputFiles.find(List.of(documents.toString())), null, null);
    TermExtractor extractor = pipeline.extractor(threads);
    List<IndexedPassage> passages = Collections.synchronizedList(new ArrayList<>());
    Pipeline.run(
        reader, pipeline.annotators(false), threads, jcas -> passages.add(extractor.indexed(jcas)));
    if (!reader.unreadable().isEmpty()) {
      throw new InputException(reader.unreadable().get(0));
    }
    long lead =
        passages.stream()
            .mapToLong(
                passage ->
                    (passage.language() == Language.CHINESE ? 1L : -1L)
                        * passage.words().wordCount())
            .sum();
    Language language = lead > 0 ? Language.CHINESE : Language.ENGLISH;
    List<IndexedPassage> kept =
        passages.stream()
            .filter(passage -> passage.language() == language && passage.words().wordCount() > 0)
            .sorted(Comparator.comparing(passage -> passage.origin().part()))
            .toList();
    if (kept.isEmpty()) {
      throw new InputException(documents + ": there is no text in it");
    }
    return kept;
  }

  /** The set with its default candidates, to train on. */
  TrainingCorpus corpus(int threads) {
    return new TrainingCorpus(
        name,
        passages(ExtractionPipeline.of(CandidateMethod.NESTED, RankerName.LEARNED), threads),
        new Lexicon(gold));
  }
}
