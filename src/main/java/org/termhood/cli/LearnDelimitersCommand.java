package org.termhood.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.uima.fit.component.NoOpAnnotator;
import org.jspecify.annotations.Nullable;
import org.termhood.candidate.DelimiterLearner;
import org.termhood.input.TermFile;
import org.termhood.output.AtomicFile;
import org.termhood.output.StandardOutput;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.uima.Components;
import org.termhood.uima.DocumentReader;
import org.termhood.uima.Passages;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** DList_Ext. */
@Command(
    name = "learn-delimiters",
    description = "Learns a delimiter list from the words beside known terms.",
    footer = {
      "%nExample:",
      "  termhood learn-delimiters papers/ --lexicon terms.txt --out delimiters.txt"
    })
final class LearnDelimitersCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin private InputOptions input;

  @Option(
      names = "--lexicon",
      paramLabel = "FILE",
      required = true,
      description = "Known terms; the list need not be complete.")
  private Path lexicon;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Where to write, one delimiter a line. Default: standard output.")
  private @Nullable Path out;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "How many delimiters; 0 for all. Default: ${DEFAULT-VALUE}.")
  private int top = DelimiterLearner.SIZE;

  @Option(
      names = "--max-inside",
      paramLabel = "RATIO",
      description =
          "How often a delimiter may stand inside terms for each time beside one; 0 is the paper's rule. Default: ${DEFAULT-VALUE}.")
  private double maxInside = DelimiterLearner.MAX_INSIDE;

  @Override
  public Integer call() {
    if (top < 0 || !(maxInside >= 0)) {
      throw new ParameterException(
          command.commandLine(), "--top and --max-inside must be 0 or more");
    }
    if (out != null) {
      AtomicFile.check(out, Stream.concat(input.files().stream(), Stream.of(lexicon)).toList());
    }
    DelimiterLearner learner = new DelimiterLearner(new Lexicon(TermFile.read(lexicon)));
    DocumentReader reader = input.open();
    Analysis.run(
        "Reading",
        reader,
        input.documents().size(),
        Components.engine(NoOpAnnotator.class),
        1,
        jcas -> learner.add(Passages.language(jcas), jcas.getDocumentText()));
    List<String> delimiters = learner.delimiters(top == 0 ? Integer.MAX_VALUE : top, maxInside);
    if (delimiters.isEmpty()) {
      throw new InputException(
          lexicon
              + ": no delimiter was learned, since no term of it stands beside another word in the documents");
    }
    AtomicFile.Body body =
        stream ->
            stream.write((String.join("\n", delimiters) + "\n").getBytes(StandardCharsets.UTF_8));
    StandardOutput.orFile(out, body);
    System.err.println(delimiters.size() + " delimiters.");
    return input.report(reader) ? 1 : 0;
  }
}
