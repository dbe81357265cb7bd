package org.termhood.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.termhood.evaluate.ResultTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the manual's tables. */
@Command(
    name = "compare",
    description =
        "Measures every method on corpora whose terms are known. Each set is scored by a model that was trained on the others.",
    footer = {"%nExamples:", "  termhood compare sets/", "  termhood compare sets/ --paper"})
final class CompareCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "SET",
      arity = "1..*",
      description = "Folders with docs/ and gold.txt, or a folder of such folders.")
  private List<Path> folders;

  @Option(
      names = "--paper",
      description =
          "Repeat the comparison of delimiters and rankers by Yang, Lu and Zhao, on the Chinese sets.")
  private boolean paper;

  @Mixin private ThreadOptions threads;

  @Override
  public Integer call() throws IOException {
    List<GoldSet> sets = GoldSet.find(folders);
    List<ResultTable> tables =
        paper
            ? new PaperComparison(threads.count()).run(sets)
            : new RankerComparison(threads.count()).run(sets);
    tables.forEach(System.out::println);
    return 0;
  }
}
