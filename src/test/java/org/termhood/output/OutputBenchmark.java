package org.termhood.output;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.glossary.Example;
import org.termhood.glossary.Reason;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermList;

/** Prints the timings in the manual. It runs only on request: mvn test -Dtest=OutputBenchmark */
class OutputBenchmark {
  private final Random random = new Random(1);

  @Test
  void writingAMillionTerms() throws IOException {
    TermList list = terms(1_000_000, 1, 0);
    for (String name : List.of("tsv", "csv", "jsonl", "tbx", "xlsx")) {
      long started = System.nanoTime();
      TermListFile.write(
          list, OutputFormat.named(name).orElseThrow(), OutputStream.nullOutputStream());
      System.out.printf("%s: %.1f s%n", name, (System.nanoTime() - started) / 1e9);
    }
  }

  @Test
  void reviewingFiftyThousandTerms(@TempDir Path folder) throws IOException {
    Path page = folder.resolve("report.html");
    AtomicFile.write(page, out -> TermListFile.write(terms(50_000, 3, 5), OutputFormat.HTML, out));
    try (Browser browser = Browser.start(folder)) {
      browser.open(page);
      Object opened = browser.driver().executeScript("return Math.round(performance.now())");
      System.out.printf("%d MB, open: %s ms%n", Files.size(page) / 1_000_000, opened);
      time(browser, "accept", "byId('accept').click()");
      time(
          browser,
          "search",
          "byId('search').value = i % 2 ? '一' : ''; byId('search').oninput({target: byId('search')})");
      browser.find("#search").sendKeys("\b");
      time(browser, "sort by term", "document.querySelector('#head .name button').click()");
    }
  }

  /** The median of ten runs, each with the layout that follows it. */
  private static void time(Browser browser, String name, String action) {
    String script =
        "const times = Float64Array.from({length: 10}, (_, i) => { const t = performance.now(); "
            + action
            + "; document.body.offsetHeight; return performance.now() - t; });"
            + " return Math.round(times.sort()[5]);";
    System.out.printf("%s: %s ms%n", name, browser.driver().executeScript(script));
  }

  private TermList terms(int size, int examples, int reasons) {
    Reason reason = new Reason("Cohesion", "Its words occur together far more than by chance", 0.7);
    List<Term> terms =
        Stream.generate(
                () ->
                    new Term(
                        text(4),
                        "zh",
                        random.nextDouble(),
                        3,
                        2,
                        List.of(),
                        List.of(),
                        Stream.generate(() -> new Example("a.txt", text(40), 3, 7))
                            .limit(examples)
                            .toList(),
                        Collections.nCopies(reasons, reason)))
            .limit(size)
            .toList();
    return new TermList(terms, size);
  }

  private String text(int length) {
    return new String(random.ints(length, 0x4E00, 0x5A00).toArray(), 0, length);
  }
}
