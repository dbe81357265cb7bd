package org.termhood.extraction;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.termhood.Samples;
import org.termhood.candidate.CandidateMethod;
import org.termhood.candidate.Proposal;
import org.termhood.index.CandidateTable;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.rank.Knowledge;
import org.termhood.shard.LocalShards;
import org.termhood.shard.Shards;

class ScoredCorpusTest {
  @Test
  void aHigherLimitAddsCandidatesAndLeavesTheScoresOfTheOthersAlone() throws IOException {
    Shards<IndexedPassage> passages =
        LocalShards.of(
            List.of(
                Samples.passage(
                    "d",
                    "",
                    Files.readString(Samples.ENGLISH.resolve("heat-pumps.txt")),
                    Proposal.NGRAMS)),
            1);
    ScoredCorpus low =
        ScoredCorpus.of(
            Language.ENGLISH,
            passages,
            new Settings(CandidateMethod.NESTED, RankerName.LEARNED, Knowledge.NONE, 300),
            300);
    ScoredCorpus high = ScoredCorpus.of(Language.ENGLISH, passages, Settings.DEFAULT, 300);
    CandidateTable kept = low.index().candidates();
    assertThat(kept.size()).isPositive().isLessThan(high.index().candidates().size());
    for (int id = 0; id < kept.size(); id++) {
      assertThat(high.score(kept.fingerprint(id))).isEqualTo(low.scores().of(id));
    }
  }
}
