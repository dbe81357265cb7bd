package org.termhood.uima;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DescriptorsTest {
  private static final String HOW =
      "out of date; run: mvn test -Dtest=DescriptorsTest -Dregenerate";

  @Test
  void descriptorsAndTheirManualPageMatchTheCode() throws Exception {
    Map<Path, String> generated = Descriptors.generate();
    for (Map.Entry<Path, String> file : generated.entrySet()) {
      if (System.getProperty("regenerate") != null) {
        Files.writeString(file.getKey(), file.getValue());
      }
      assertThat(file.getKey())
          .as(HOW)
          .content(StandardCharsets.UTF_8)
          .isEqualToNormalizingNewlines(file.getValue());
    }
    try (Stream<Path> committed = Files.list(Path.of("descriptors"))) {
      assertThat(committed).as("descriptors of no component").isSubsetOf(generated.keySet());
    }
  }
}
