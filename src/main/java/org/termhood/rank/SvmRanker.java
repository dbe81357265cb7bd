package org.termhood.rank;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.termhood.index.CandidateTable;
import org.termhood.index.CorpusIndex;
import org.termhood.index.Spelling;
import org.termhood.language.Frequencies;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.text.WordClass;

/**
 * The linear support vector machine that Yang, Lu and Zhao compare with, trained on the candidates
 * that are in the lexicon against the others.
 */
public final class SvmRanker implements Ranker {
  private static final int MAX_NEGATIVES = 50_000;
  private static final int NUMERIC = 7;

  @Override
  public Scores score(CorpusIndex index, Knowledge knowledge) {
    CandidateTable table = index.candidates();
    Lexicon lexicon = new Lexicon(knowledge.terms());
    BitSet characters = new BitSet();
    lexicon.entries().forEach(entry -> Folding.fold(entry).chars().forEach(characters::set));
    double[] context = ContextRanker.shares(index, lexicon);
    Frequencies background = knowledge.background(index.language());
    IntFunction<Feature[]> features =
        id -> features(table, id, characters, background, context[id]);

    // Candidates are numbered by their digests, so the first ones are a random sample.
    int[] sample =
        IntStream.range(0, table.size())
            .filter(id -> id < MAX_NEGATIVES || lexicon.contains(table.fingerprint(id)))
            .toArray();
    Problem problem = new Problem();
    problem.l = sample.length;
    problem.n = NUMERIC + 2 * WordClass.values().length;
    problem.bias = -1;
    problem.x = Arrays.stream(sample).mapToObj(features).toArray(Feature[][]::new);
    problem.y =
        Arrays.stream(sample)
            .mapToDouble(id -> lexicon.contains(table.fingerprint(id)) ? 1 : -1)
            .toArray();
    double positives = (double) Arrays.stream(problem.y).filter(label -> label > 0).count();
    if (positives == 0 || positives == sample.length) {
      throw new InputException(
          "the svm ranker needs candidates both in and out of the lexicon, and "
              + (positives == 0 ? "none" : "every one")
              + " is in it (language: "
              + index.language().code()
              + ")");
    }
    Parameter parameter = new Parameter(SolverType.L2R_L2LOSS_SVC, 1, 1e-3);
    parameter.setWeights(new double[] {(sample.length - positives) / positives}, new int[] {1});
    Linear.disableDebugOutput();
    Model model = Linear.train(problem, parameter);
    double[] margins = new double[table.size()];
    Arrays.setAll(margins, id -> margin(model, features.apply(id)));
    return Scores.byFormula(
        margins,
        "SVM",
        id ->
            String.format(
                Locale.ROOT,
                "%.3f from the boundary between lexicon terms and other candidates",
                margins[id]));
  }

  private static double margin(Model model, Feature[] features) {
    double[] decision = new double[1];
    Linear.predictValues(model, features, decision);
    return decision[0] * model.getLabels()[0];
  }

  private static Feature[] features(
      CandidateTable table,
      int id,
      BitSet lexiconCharacters,
      Frequencies background,
      double context) {
    Spelling spelling = table.spelling(id);
    String text = Folding.fold(spelling.text());
    double han = (double) text.chars().filter(Characters::isHan).count();
    double[] numeric = {
      1,
      (double) text.chars().filter(lexiconCharacters::get).count() / text.length(),
      Math.log1p((double) table.frequency(id)) / 5,
      Math.log1p((double) background.count(text)) / 10,
      Math.log1p(han) / 2,
      Math.log1p(text.length() - han) / 3,
      context
    };
    Feature[] features = new Feature[NUMERIC + 2];
    for (int i = 0; i < NUMERIC; i++) {
      features[i] = new FeatureNode(i + 1, numeric[i]);
    }
    features[NUMERIC] = new FeatureNode(NUMERIC + 1 + spelling.wordClass(0).ordinal(), 1);
    features[NUMERIC + 1] =
        new FeatureNode(
            NUMERIC
                + 1
                + WordClass.values().length
                + spelling.wordClass(spelling.wordCount() - 1).ordinal(),
            1);
    return features;
  }
}
