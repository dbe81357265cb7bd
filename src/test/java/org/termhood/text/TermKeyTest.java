package org.termhood.text;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermKeyTest {
  @ParameterizedTest
  @CsvSource({
    "wind turbine, Wind Turbines",
    "wind turbine, wind-turbine",
    "wind turbine, WIND TURBINES",
    "battery, batteries",
    "cache, caches",
    "virus, viruses",
    "analysis, analyses",
    "matrix, matrices",
    "gearbox, gearboxes",
    "CNN, CNNs",
    "process, processes",
    "cookie, cookies",
    "ＢＰ神经网络, bp 神经网络",
    "神經網絡, 神经网络",
    "gas, gases",
    "bias, biases"
  })
  void spellingsOfOneTermShareAKey(String one, String other) {
    assertThat(TermKey.of(one)).isEqualTo(TermKey.of(other));
    assertThat(TermKey.fingerprint(one)).isEqualTo(TermKey.fingerprint(other));
  }

  @ParameterizedTest
  @CsvSource({
    "AIDS, aid",
    "news, new",
    "C++, C",
    "1-2 grip, 12 grip",
    "basis, base",
    "DNS, DN",
    "脊柱, 嵴柱",
    "loss, los",
    "plane, plan"
  })
  void differentTermsHaveDifferentKeys(String one, String other) {
    assertThat(TermKey.of(one)).isNotEqualTo(TermKey.of(other));
    assertThat(TermKey.fingerprint(one)).isNotEqualTo(TermKey.fingerprint(other));
  }

  @Property(tries = 500, seed = "1")
  void fingerprintsAreEqualExactlyWhenKeysAre(
      @ForAll @Chars({'a', 'S', 's', 'e', '-', ' ', '1', '网'}) @StringLength(max = 5) String one,
      @ForAll @Chars({'a', 'S', 's', 'e', '-', ' ', '1', '網'}) @StringLength(max = 5)
          String other) {
    assertThat(TermKey.fingerprint(one) == TermKey.fingerprint(other))
        .isEqualTo(TermKey.of(one).equals(TermKey.of(other)));
  }
}
