package org.termhood.rank;

import java.util.Locale;
import org.termhood.index.CandidateTable;
import org.termhood.index.CorpusIndex;

/**
 * TV_LinkA (Yang, Lu and Zhao, "Chinese Term Extraction Using Minimal Resources", COLING 2008):
 * termhood(c) = (the sum over documents j of authority_j(c)) * log(|D| / DF(c)).
 *
 * @param perDocument whether each document has its own graph. With one graph for the corpus,
 *     authority_j(c) is the same in each of the DF(c) documents that hold c.
 */
public record HitsRanker(boolean perDocument) implements Ranker {
  @Override
  public Scores score(CorpusIndex index, Knowledge knowledge) {
    CandidateTable table = index.candidates();
    double[] sums =
        perDocument
            ? Hits.summedOverDocuments(index)
            : Hits.overCorpus(index, false, Hits.MAX_ROUNDS);
    double[] termhood = new double[sums.length];
    for (int id = 0; id < sums.length; id++) {
      sums[id] *= perDocument ? 1 : table.documents(id);
      termhood[id] = sums[id] * TfIdfRanker.idf(index.documents(), table.documents(id));
    }
    return Scores.byFormula(
        termhood,
        "HITS",
        id ->
            String.format(
                Locale.ROOT,
                "summed authority %.4g times log(%d / %d)",
                sums[id],
                index.documents(),
                table.documents(id)));
  }
}
