package org.termhood.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.termhood.learned.RankerFile;
import org.termhood.learned.RankerModel;
import org.termhood.learned.RankerTrainer;
import org.termhood.learned.TrainingCorpus;
import org.termhood.output.AtomicFile;
import org.termhood.text.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Trains the default ranker's weights. */
@Command(
    name = "train-ranker",
    description =
        "Trains a model for the learned ranker on corpora of one language whose terms are all known.",
    footer = {
      "%nExample:",
      "  termhood train-ranker sets/law sets/energy --out en.ranker",
      "  termhood extract papers/ --ranker-model en.ranker"
    })
final class TrainRankerCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "SET",
      arity = "1..*",
      description = "A folder with docs/ and gold.txt. Use one for each domain.")
  private List<Path> folders;

  @Option(
      names = "--out",
      paramLabel = "MODEL",
      required = true,
      description = "Where to write the model.")
  private Path out;

  @Mixin private ThreadOptions threads;

  @Override
  public Integer call() {
    List<GoldSet> sets = GoldSet.find(folders);
    AtomicFile.check(
        out,
        sets.stream()
            .flatMap(set -> Stream.of(set.documents(), set.documents().resolveSibling("gold.txt")))
            .toList());
    List<TrainingCorpus> corpora = new ArrayList<>();
    for (GoldSet set : sets) {
      System.err.println("Reading " + set.name());
      corpora.add(set.corpus(threads.count()));
      if (corpora.get(corpora.size() - 1).language() != corpora.get(0).language()) {
        throw new InputException(
            set.documents()
                + ": not in the language of "
                + sets.get(0).name()
                + "; a model is for one language");
      }
    }
    System.err.println("Training");
    RankerModel model = new RankerTrainer(corpora, threads.count()).train();
    AtomicFile.write(out, stream -> RankerFile.write(model, stream));
    return 0;
  }
}
