package org.termhood.crf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.termhood.crf.feature.FeatureSet;
import org.termhood.crf.feature.Sentence;
import org.termhood.language.Language;
import org.termhood.text.InputException;

/** The stored models were trained on {@link MarkedSamples}, and must never be made again. */
class ModelFileTest {
  @TempDir Path folder;

  private static byte[] stored(String name) throws IOException {
    try (InputStream in = ModelFileTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private Model read(byte[] bytes) throws IOException {
    return ModelFile.read(Files.write(folder.resolve("m.crf"), bytes));
  }

  private static List<String> terms(Model model, String text) {
    Sentence sentence = new Sentence(text, model.language().words(text));
    return model.tagger(List.of(sentence)).tag(sentence, 0.25, false).stream()
        .map(term -> term.span().of(text))
        .toList();
  }

  @Test
  void modelsOfFormat1StillFindKnownAndNewTerms() throws IOException {
    Model chinese = read(stored("format-1-zh.crf"));
    Model english = read(stored("format-1-en.crf"));

    assertThat(chinese.language()).isEqualTo(Language.CHINESE);
    assertThat(chinese.features()).isEqualTo(FeatureSet.DEFAULT);
    assertThat(chinese.origin()).isEqualTo(new Model.Origin("zh.bio", 84, 126, 12, 1));
    assertThat(terms(chinese, "本文采用决策树对雷达信号进行分析。")).containsExactly("决策树", "雷达信号");
    assertThat(terms(english, "The rotor depends on the blade root."))
        .containsExactly("rotor", "blade root");
  }

  @Test
  void aModelIsWrittenAsItWasRead() throws IOException {
    byte[] bytes = stored("format-1-en.crf");
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    ModelFile.write(read(bytes), out);

    assertThat(out.toByteArray()).isEqualTo(bytes);
  }

  @Test
  void aTruncatedOrAlteredFileIsCalledDamaged() throws IOException {
    byte[] bytes = stored("format-1-en.crf");
    byte[] altered = bytes.clone();
    altered[bytes.length / 2] ^= 1;
    for (int length : new int[] {20, 30, 100, bytes.length / 2, bytes.length - 1, bytes.length}) {
      assertThatThrownBy(() -> read(Arrays.copyOf(altered, length)))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("m.crf: the model is truncated or damaged");
    }
  }

  @Test
  void aForeignFileIsCalledNoModel() {
    for (byte[] bytes : List.of(new byte[0], "lCRF\0\0FOMC".getBytes(StandardCharsets.UTF_8))) {
      assertThatThrownBy(() -> read(bytes)).hasMessageContaining("m.crf: not a model");
    }
  }

  @Test
  void aNewerFormatAsksForANewerRelease() {
    assertThatThrownBy(
            () -> read("Termhood CRF model\nformat: 2\n".getBytes(StandardCharsets.UTF_8)))
        .hasMessageContaining("(format 2) needs a newer release");
  }
}
