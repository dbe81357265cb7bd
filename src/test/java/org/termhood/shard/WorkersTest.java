package org.termhood.shard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WorkersTest {
  @Test
  @Timeout(60)
  void aFailureStopsTheOthersAndReachesTheCaller() {
    assertThatThrownBy(
            () ->
                new Workers(4)
                    .runAll(
                        (worker, failed) -> {
                          if (worker == 2) {
                            throw new OutOfMemoryError("worker 2");
                          }
                          while (!failed.getAsBoolean()) {
                            Thread.yield();
                          }
                        }))
        .isInstanceOf(OutOfMemoryError.class)
        .hasMessage("worker 2");
  }

  @Test
  void resultsComeInTheOrderOfTheTasks() {
    assertThat(new Workers(3).each(5, task -> task * task)).containsExactly(0, 1, 4, 9, 16);
  }
}
