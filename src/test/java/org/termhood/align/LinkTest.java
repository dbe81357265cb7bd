package org.termhood.align;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LinkTest {
  private static final Link TERM = link(2, 4, 5, 7);

  private static Link link(int sourceFirst, int sourceLast, int targetFirst, int targetLast) {
    return new Link(
        new Phrase(sourceFirst, sourceLast), new Phrase(targetFirst, targetLast), 1, false);
  }

  @Test
  void aPartMayLinkToAPartAndANeighbourToANeighbour() {
    assertThat(link(2, 2, 6, 7).agreesWith(TERM)).isTrue();
    assertThat(TERM.agreesWith(link(2, 2, 6, 7))).isTrue();
    assertThat(link(0, 1, 8, 8).agreesWith(TERM)).isTrue();
  }

  @Test
  void noOtherPhraseMayTakeTheTranslationOrAPieceOfIt() {
    assertThat(link(3, 4, 5, 7).agreesWith(TERM)).isFalse();
    assertThat(link(0, 1, 7, 8).agreesWith(TERM)).isFalse();
    assertThat(link(3, 3, 9, 9).agreesWith(TERM)).isFalse();
    assertThat(link(2, 4, 9, 9).agreesWith(TERM)).isFalse();
  }

  @Test
  void formsOfOneWordAreOneTranslation() {
    assertThat(WordForms.family("normalized"))
        .isEqualTo(WordForms.family("Normalization"))
        .isEqualTo(WordForms.family("normalize"));
    assertThat(WordForms.family("clipping")).isEqualTo(WordForms.family("clips"));
    assertThat(WordForms.family("converge")).isNotEqualTo(WordForms.family("convert"));
  }
}
