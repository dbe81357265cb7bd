package org.termhood.cli;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.termhood.align.AlignmentSettings;
import org.termhood.glossary.Glossary;
import org.termhood.input.InputFile;
import org.termhood.input.InputFiles;
import org.termhood.uima.Pipeline;
import org.termhood.uima.align.AlignmentPipeline;
import org.termhood.uima.align.MemoryReader;
import org.termhood.uima.align.TermAligner;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A translation memory in, a glossary out. */
@Command(
    name = "align",
    description = "Writes the bilingual glossary of a translation memory, best pair first.",
    footer = {
      "%nExamples:",
      "  termhood align memory.tmx --out glossary.tbx",
      "  termhood align corpus.zh corpus.en --source en --out report.html --suspects suspects.tsv",
      "  termhood align memory.tmx --aligner llr-termhood --top 500 --xmi xmi/"
    })
final class AlignCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description =
          "TMX, XLIFF, PO, TSV, CSV or XLSX files, two line-parallel files, folders of them, or - for standard input.")
  private List<String> inputs;

  @Mixin private OutputOptions output;
  @Mixin private AlignerOptions method;

  @Option(
      names = "--suspects",
      paramLabel = "FILE",
      description =
          "Also write, as TSV, the sentence pairs that may not be translations; with --top 0, all pairs, worst first.")
  private @Nullable Path suspects;

  @Option(
      names = "--xmi",
      paramLabel = "DIR",
      description = "Also write the memory as XMI, with its terms marked and linked.")
  private @Nullable Path xmi;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      converter = InputOptions.EncodingName.class,
      description = "The encoding of the files, such as GB18030. Default: detected for each file.")
  private @Nullable Charset encoding;

  @Mixin private ThreadOptions threads;

  @Override
  public Integer call() {
    AlignmentPipeline pipeline = method.pipeline();
    AlignmentSettings settings = method.settings(output.isReport(), output.decisions());
    List<InputFile> files = InputFiles.find(inputs);
    List<Path> read = checkOutputs(files);
    MemoryReader reader = MemoryReader.of(files, pipeline.direction(), encoding);
    try (TermAligner aligner = TermAligner.of(settings, suspects, xmi, read, threads.count())) {
      try (Progress progress = new Progress("Reading", 0, "batches")) {
        Pipeline.run(
            reader,
            pipeline.annotators(),
            threads.count(),
            jcas -> {
              aligner.process(jcas);
              progress.step();
            });
      }
      reader.notes().forEach(System.err::println);
      aligner.complete(
          System.err::println, found -> summarise(output.write(found), reader.pairs()));
    }
    return Failure.reportSkipped(reader.unreadable());
  }

  /** Refuses an output that would replace an input or another output, and gives the inputs. */
  private List<Path> checkOutputs(List<InputFile> files) {
    List<Path> read = new ArrayList<>(method.files());
    files.stream().map(InputFile::path).filter(Objects::nonNull).forEach(read::add);
    Path decisions = output.decisionsFile();
    if (decisions != null) {
      read.add(decisions);
    }
    output.check(read);
    Path out = output.file();
    if (suspects != null
        && out != null
        && suspects.toAbsolutePath().normalize().equals(out.toAbsolutePath().normalize())) {
      throw new ParameterException(
          command.commandLine(), "--suspects and --out name the same file");
    }
    return read;
  }

  private static void summarise(Glossary glossary, long sentences) {
    System.err.printf(
        Locale.ROOT, "%,d term pairs from %,d sentence pairs%n", glossary.cut(), sentences);
    if (glossary.cut() == 0) {
      System.err.println(
          "No pair has enough evidence. Translations are learned from the memory itself, which takes"
              + " some dozens of sentence pairs; --top 0 shows the doubtful pairs too.");
    }
  }
}
