package org.termhood.rank;

import java.util.Arrays;
import org.termhood.index.CandidateTable;
import org.termhood.index.CorpusIndex;

/**
 * C-value (Frantzi, Ananiadou and Mima, 2000): log2(1 + |a|) * (f(a) - the mean f(b) of the longer
 * candidates b that contain a). The 1 is the usual extension to single words.
 */
public final class CValueRanker implements Ranker {
  @Override
  public Scores score(CorpusIndex index, Knowledge knowledge) {
    CandidateTable table = index.candidates();
    int[] containers = new int[table.size()];
    long[] contained = new long[table.size()];
    int[] lastContainer = new int[table.size()];
    Arrays.fill(lastContainer, -1);
    for (int id = 0; id < table.size(); id++) {
      int words = table.spelling(id).wordCount();
      for (int from = 0; from < words; from++) {
        for (int to = from + 1; to <= words; to++) {
          int part = table.part(id, from, to);
          if (part >= 0 && part != id && lastContainer[part] != id) {
            lastContainer[part] = id;
            containers[part]++;
            contained[part] += table.frequency(id);
          }
        }
      }
    }
    double[] scores =
        index.measure(
            id ->
                Math.log(1 + table.spelling(id).wordCount())
                    / Math.log(2)
                    * (table.frequency(id) - (double) contained[id] / Math.max(1, containers[id])));
    return Scores.byFormula(
        scores,
        "C-value",
        id ->
            table.frequency(id)
                + " occurrences; "
                + containers[id]
                + " longer candidates hold it, with "
                + contained[id]
                + " occurrences");
  }
}
