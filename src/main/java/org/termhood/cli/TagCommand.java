package org.termhood.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.uima.collection.CollectionReader;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.BioFile;
import org.termhood.crf.BioText;
import org.termhood.crf.BioWriter;
import org.termhood.crf.OccurrenceTable;
import org.termhood.crf.TaggedText;
import org.termhood.crf.TaggedTextWriter;
import org.termhood.crf.TermTagger;
import org.termhood.language.Language;
import org.termhood.output.AtomicFile;
import org.termhood.output.StandardOutput;
import org.termhood.text.InputException;
import org.termhood.uima.Components;
import org.termhood.uima.XmiCorpusWriter;
import org.termhood.uima.crf.CrfTagger;
import org.termhood.uima.crf.TaggingRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code termhood tag}. */
@Command(
    name = "tag",
    header = "Marks every occurrence of a term, with a model from train.",
    description =
        "INPUT is documents or .bio files. From .bio to .bio, the rows stay and the labels are"
            + " replaced.",
    footer = {
      "%nExamples:",
      "  termhood tag docs/ --model terms.crf --out occurrences.tsv --xmi xmi/",
      "  termhood tag test.bio --model terms.crf --out tagged.bio"
    })
final class TagCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin private InputOptions inputOptions;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      required = true,
      description = "The model that train wrote.")
  private Path model;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "Where to write: .tsv has a row for each occurrence, .bio for each character or word."
              + " Default: TSV on standard output.")
  private @Nullable Path out;

  @Option(
      names = "--xmi",
      paramLabel = "DIR",
      description = "Also write the annotated documents as XMI.")
  private @Nullable Path xmi;

  @Option(
      names = "--threshold",
      paramLabel = "P",
      converter = TrainingOptions.Threshold.class,
      description = "The least probability of a term; lower finds more. Default: ${DEFAULT-VALUE}.")
  private double threshold = TermTagger.DEFAULT_THRESHOLD;

  @Mixin private ThreadOptions threads;

  private long occurrences;
  private final Set<String> passedOver = new LinkedHashSet<>();

  @Override
  public Integer call() throws IOException {
    TaggerInputs inputs = new TaggerInputs(inputOptions, command);
    List<Path> read = new ArrayList<>(inputs.files());
    read.add(model);
    Path file = out == null || out.toString().equals("-") ? null : out;
    checkOutput(file, read);
    CrfTagger tagger =
        Components.initialized(
            new CrfTagger(),
            CrfTagger.PARAM_MODEL_LOCATION,
            model,
            CrfTagger.PARAM_THRESHOLD,
            (float) threshold,
            CrfTagger.PARAM_WHOLE_TOKENS,
            inputs.areBio() && inputs.files().stream().allMatch(this::hasWordRows));
    CollectionReader reader = inputs.open(false);
    try (XmiCorpusWriter corpus = xmi == null ? null : XmiCorpusWriter.of(xmi, read)) {
      TaggingRun run = new TaggingRun(tagger, threads.count());
      if (!run.sample(inputs.open(false))) {
        throw new InputException(
            "%s: the model is for %s, and no input is in that language (--language overrules detection)"
                .formatted(model, tagger.language().code()));
      }
      AtomicFile.Body body =
          stream -> {
            Writer text =
                new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            TaggedTextWriter writer = writer(inputs, text);
            try (Progress progress = new Progress("Tagging", inputs.files().size(), "texts")) {
              run.tag(
                  reader,
                  corpus == null ? jcas -> {} : corpus::process,
                  tagged -> {
                    count(tagged, tagger.language());
                    writer.write(tagged);
                    progress.step();
                  });
            }
            text.flush();
          };
      StandardOutput.orFile(file, body);
      if (corpus != null) {
        corpus.collectionProcessComplete();
      }
    }
    summarize();
    return inputs.report(reader);
  }

  private void checkOutput(@Nullable Path file, List<Path> read) {
    if (file == null) {
      return;
    }
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (!BioFile.isNamed(name) && !name.endsWith(".tsv") && !AtomicFile.isStream(file)) {
      throw new ParameterException(
          command.commandLine(), file + ": --out must end in .tsv or .bio");
    }
    AtomicFile.check(file, read);
  }

  private BioFile rows(Path file) {
    return BioFile.read(file, inputOptions.encoding(), false);
  }

  private boolean hasWordRows(Path file) {
    return BioText.of(rows(file), inputOptions.language()).wordRows();
  }

  private TaggedTextWriter writer(TaggerInputs inputs, Writer text) throws IOException {
    if (out == null || !BioFile.isNamed(out.toString())) {
      return new OccurrenceTable(text);
    }
    if (!inputs.areBio()) {
      return new BioWriter(text);
    }
    Iterator<Path> files = inputs.files().iterator();
    return tagged -> {
      BioFile file = rows(files.next());
      file.write(BioText.of(file, tagged.language()).ranges(tagged.spans()), text);
      text.write(files.hasNext() ? "\n" : "");
    };
  }

  private void count(TaggedText tagged, Language language) {
    occurrences += tagged.terms().size();
    if (tagged.language() != language) {
      passedOver.add(tagged.name());
    }
  }

  private void summarize() {
    passedOver.forEach(
        name ->
            System.err.println(
                "termhood: " + name + ": not tagged, since it is not in the model's language"));
    System.err.println(
        occurrences == 0
            ? "No term was found; a lower --threshold or more training data finds more"
            : String.format(Locale.ROOT, "Marked %,d occurrences", occurrences));
  }
}
