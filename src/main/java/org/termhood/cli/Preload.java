package org.termhood.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.CandidateMethod;
import org.termhood.extraction.RankerName;
import org.termhood.input.Document;
import org.termhood.input.InputFile;
import org.termhood.input.Part;
import org.termhood.language.Language;
import org.termhood.language.Segmentation;
import org.termhood.learned.RankerFile;
import org.termhood.text.Passage;
import org.termhood.uima.Components;
import org.termhood.uima.ExtractionPipeline;

/**
 * A short run does little else than start picocli, UIMA and a language's models, so they start side
 * by side.
 */
final class Preload {
  private static final long MAX_PEEKED_BYTES = 1 << 20;

  private static @Nullable Thread uima;

  private Preload() {}

  /** Begins to start UIMA. */
  static void startUima() {
    uima = inBackground(Components::warmUp);
  }

  /**
   * Waits for {@link #startUima}. UIMA's classes could deadlock if two threads initialised them.
   */
  static void awaitUima() throws InterruptedException {
    if (uima != null) {
      uima.join();
    }
  }

  private static Thread inBackground(Runnable work) {
    Thread thread = new Thread(work, "termhood-preload");
    thread.setDaemon(true);
    // The run itself will meet the same fault, and report it.
    thread.setUncaughtExceptionHandler((failed, fault) -> {});
    thread.start();
    return thread;
  }

  /** Begins to load what the first document will need, if a glance tells its language. */
  static void startLanguage(InputOptions input, ExtractionPipeline pipeline) {
    InputFile first = input.documents().get(0);
    Path path = first.path();
    boolean plain =
        path != null
            && first.name().matches("(?i).*\\.(txt|md)")
            && path.toFile().length() <= MAX_PEEKED_BYTES;
    if ((!plain && input.language() == null)
        || pipeline.candidates() == CandidateMethod.DELIMITER_CHARS) {
      return;
    }
    inBackground(() -> load(first, input, pipeline.ranker()));
  }

  private static void load(InputFile first, InputOptions input, RankerName ranker) {
    Language language = input.language();
    if (language == null) {
      try (Document document = first.open(input.encoding())) {
        Part part = document.next();
        language = Language.detect(part == null ? "" : part.content());
      }
    }
    Passage sample = Segmentation.words(language, "术语 terms.");
    if (ranker == RankerName.LEARNED) {
      Segmentation.tagged(language, sample);
      RankerFile.bundled(language);
      language.background();
      language.dictionary("term");
    }
  }
}
