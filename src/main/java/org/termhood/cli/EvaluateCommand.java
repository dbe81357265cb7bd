package org.termhood.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.termhood.align.PairMeasures;
import org.termhood.crf.BioFile;
import org.termhood.crf.SpanScore;
import org.termhood.evaluate.TermMeasures;
import org.termhood.input.Table;
import org.termhood.input.TermFile;
import org.termhood.text.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores a result against gold data. */
@Command(
    name = "evaluate",
    description =
        "Scores a term list, a glossary or a tagged .bio file against gold data, by exact match. Prints one line of JSON.",
    footer = {
      "%nExamples:",
      "  termhood evaluate terms.tsv --gold gold.txt --lexicon known.txt",
      "  termhood evaluate glossary.tsv --gold gold.tsv"
    })
final class EvaluateCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "RESULT",
      description =
          "What extract, align or tag wrote. Columns named source and target make it a glossary.")
  private Path result;

  @Option(
      names = "--gold",
      paramLabel = "FILE",
      required = true,
      description = "The right terms, pairs or labels.")
  private Path gold;

  @Option(
      names = "--lexicon",
      paramLabel = "FILE",
      description = "Terms that were known before, for the new-term rate.")
  private @Nullable Path lexicon;

  @Override
  public Integer call() {
    StringJoiner json = new StringJoiner(", ", "{", "}");
    figures()
        .forEach(
            (name, value) ->
                json.add(
                    "\""
                        + name
                        + "\": "
                        + (value instanceof Double share ? rounded(share) : value.toString())));
    System.out.println(json);
    return 0;
  }

  private Map<String, ? extends Number> figures() {
    if (BioFile.isNamed(result.toString())) {
      SpanScore score = BioFile.read(result).scoreAgainst(BioFile.read(gold));
      return new TreeMap<>(
          Map.of("precision", score.precision(), "recall", score.recall(), "f1", score.f1()));
    }
    if (isGlossary()) {
      return new PairMeasures(TermFile.readPairs(result), TermFile.readPairs(gold)).figures();
    }
    List<String> right = TermFile.read(gold);
    if (right.isEmpty()) {
      throw new InputException(gold + ": there is no term in it");
    }
    return new TermMeasures(TermFile.read(result), right)
        .all(lexicon == null ? List.of() : TermFile.read(lexicon));
  }

  private boolean isGlossary() {
    if (!result.toString().toLowerCase(Locale.ROOT).matches(".*\\.(tsv|csv|xlsx)")) {
      return false;
    }
    try (Stream<Table.Row> rows = Table.stream(result, null)) {
      return rows.limit(10)
          .anyMatch(
              row ->
                  row.cells().stream()
                      .map(cell -> cell.strip().toLowerCase(Locale.ROOT))
                      .toList()
                      .containsAll(List.of("source", "target")));
    }
  }

  private static String rounded(double share) {
    return new BigDecimal(share).setScale(4, RoundingMode.HALF_EVEN).toPlainString();
  }
}
