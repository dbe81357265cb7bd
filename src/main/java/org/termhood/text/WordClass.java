package org.termhood.text;

/**
 * Parts of speech, as finely as terminology needs them. Most are the Universal Dependencies
 * classes; the rest are distinctions that matter in Chinese.
 */
public enum WordClass {
  NOUN("NOUN"),
  PROPER_NOUN("PROPN"),
  /** A noun that the dictionary marks as technical. */
  TECHNICAL_NOUN("NOUN"),
  /** A verb used as a noun, as 识别 in 语音识别. */
  VERBAL_NOUN("NOUN"),
  VERB("VERB"),
  AUXILIARY("AUX"),
  ADJECTIVE("ADJ"),
  /** A Chinese adjective that can only modify a noun, as 线性. */
  ATTRIBUTIVE("ADJ"),
  ADVERB("ADV"),
  /** A bound morpheme or an affix. */
  MORPHEME("X"),
  IDIOM("X"),
  /** A word in another script. */
  FOREIGN("X"),
  NUMBER("NUM"),
  MEASURE("NOUN"),
  TIME("NOUN"),
  /** A Chinese word of place that follows a noun, as 中 or 上. */
  LOCALIZER("ADP"),
  PRONOUN("PRON"),
  DETERMINER("DET"),
  ADPOSITION("ADP"),
  CONJUNCTION("CCONJ"),
  SUBORDINATOR("SCONJ"),
  PARTICLE("PART"),
  PUNCTUATION("PUNCT"),
  OTHER("X");

  private static final WordClass[] ALL = values();

  private final String universal;

  WordClass(String universal) {
    this.universal = universal;
  }

  /** The nearest Universal Dependencies tag, which is also DKPro's coarse value. */
  public String universal() {
    return universal;
  }

  /** The class with this ordinal. */
  public static WordClass of(int ordinal) {
    return ALL[ordinal];
  }

  /** The class of a Universal Dependencies tag. */
  public static WordClass ofUniversal(String tag) {
    return switch (tag) {
      case "NOUN" -> NOUN;
      case "PROPN" -> PROPER_NOUN;
      case "VERB" -> VERB;
      case "AUX" -> AUXILIARY;
      case "ADJ" -> ADJECTIVE;
      case "ADV" -> ADVERB;
      case "NUM" -> NUMBER;
      case "PRON" -> PRONOUN;
      case "DET" -> DETERMINER;
      case "ADP" -> ADPOSITION;
      case "CCONJ", "CONJ" -> CONJUNCTION;
      case "SCONJ" -> SUBORDINATOR;
      case "PART" -> PARTICLE;
      case "PUNCT", "SYM" -> PUNCTUATION;
      default -> OTHER;
    };
  }
}
