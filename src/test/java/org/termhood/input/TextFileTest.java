package org.termhood.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.termhood.text.InputException;

class TextFileTest {
  private static final String CHINESE = "風力發電機組的葉片在強風中會產生振動，因此需要變槳控制系統。\n";

  private static String read(byte[] bytes) {
    return TextFile.read("a.txt", new ByteArrayInputStream(bytes), null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GB18030", "Big5"})
  void findsAChineseEncodingWithoutAMark(String encoding) {
    assertThat(read(CHINESE.getBytes(Charset.forName(encoding)))).isEqualTo(CHINESE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "GB18030"})
  void dropsTheByteOrderMark(String encoding) {
    assertThat(read(("\uFEFF" + CHINESE).getBytes(Charset.forName(encoding)))).isEqualTo(CHINESE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16LE", "UTF-16BE"})
  void findsTheEncodingOfEnglishWithoutAMark(String encoding) {
    String text = "The operator’s “feathering” routine – see the café notes – turns the blades.\n";
    assertThat(read(text.getBytes(Charset.forName(encoding)))).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GB18030", "Big5"})
  void findsTheEncodingOfRowsOfOneCharacterAndALabel(String encoding) {
    String rows = CHINESE.replaceAll(".", "$0\tO\n").repeat(20);
    assertThat(read(rows.getBytes(Charset.forName(encoding)))).isEqualTo(rows);
  }

  @Test
  void neverMisreadsValidUtf8() {
    int[] alphabet = "ab1 ,\néßя’猫叶𠀀😀".codePoints().toArray();
    Random random = new Random(1);
    for (int round = 0; round < 3000; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(round % 40, 0, alphabet.length).forEach(i -> text.appendCodePoint(alphabet[i]));
      assertThat(read(text.toString().getBytes(UTF_8))).isEqualTo(text.toString());
    }
  }

  @Test
  void readsUtf8ThatShowsOnlyAfterMuchAscii() {
    String text = "rotor blade\n".repeat(100_000) + CHINESE;
    assertThat(read(text.getBytes(UTF_8)).equals(text)).isTrue();
  }

  @Test
  void aGivenEncodingOverrulesDetection() {
    Charset gbk = Charset.forName("GBK");
    byte[] alsoValidUtf8 = "猫".getBytes(gbk);
    assertThat(read(alsoValidUtf8)).isEqualTo("è");
    assertThat(TextFile.read("a.txt", new ByteArrayInputStream(alsoValidUtf8), gbk)).isEqualTo("猫");
  }

  @Test
  void refusesAGivenEncodingThatDoesNotFit() {
    byte[] bytes = CHINESE.getBytes(Charset.forName("GB18030"));
    assertThatThrownBy(() -> TextFile.read("a.txt", new ByteArrayInputStream(bytes), UTF_8))
        .hasMessage("a.txt: not text in the encoding UTF-8");
  }

  @Test
  void refusesBinaryData() {
    Random random = new Random(2);
    for (int round = 0; round < 50; round++) {
      byte[] noise = new byte[200 + 100 * round];
      random.nextBytes(noise);
      assertThatThrownBy(() -> read(noise)).hasMessageStartingWith("a.txt: a binary file");
    }
    assertThatThrownBy(() -> read(new byte[100])).hasMessageStartingWith("a.txt: a binary file");
  }

  @Test
  void namesAMissingFileAndAFolder(@TempDir Path folder) {
    assertThatThrownBy(() -> TextFile.read(folder.resolve("no.txt")))
        .isInstanceOf(InputException.class)
        .hasMessageEndingWith("no.txt: no such file or folder");
    assertThatThrownBy(() -> TextFile.read(folder)).hasMessageContaining("a folder");
  }
}
