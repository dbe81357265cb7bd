package org.termhood.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.termhood.text.Characters;
import org.termhood.text.Span;
import org.termhood.text.Word;
import org.termhood.text.WordClass;

/** A language that terms can be extracted from. */
public enum Language {
  CHINESE("zh") {
    @Override
    public List<Span> sentences(String text) {
      return Sentences.chinese(text);
    }

    @Override
    public List<Span> tokens(String sentence) {
      return ChineseSegmenter.tokens(sentence);
    }

    @Override
    public List<String> tags(List<String> words) {
      return ChineseTagger.tags(words);
    }

    @Override
    public WordClass wordClass(String tag) {
      return ChineseTagger.wordClass(tag);
    }

    @Override
    public String lemma(String word, String tag) {
      return word;
    }

    @Override
    public Frequencies background() {
      return ChineseDictionary.frequencies();
    }
  },

  ENGLISH("en") {
    @Override
    public List<Span> sentences(String text) {
      return Sentences.english(text);
    }

    @Override
    public List<Span> tokens(String sentence) {
      return LatinWords.tokens(sentence);
    }

    @Override
    public List<String> tags(List<String> words) {
      return EnglishModels.tags(words);
    }

    @Override
    public WordClass wordClass(String tag) {
      return WordClass.ofUniversal(tag);
    }

    @Override
    public String lemma(String word, String tag) {
      return EnglishModels.lemma(word, tag);
    }

    @Override
    public Frequencies background() {
      return EnglishFrequencies.BUNDLED;
    }
  };

  private final String code;

  Language(String code) {
    this.code = code;
  }

  /** The ISO 639-1 code. */
  public String code() {
    return code;
  }

  /**
   * The sentences of a text. A line end always ends one, and none is longer than 1,000 characters.
   */
  public abstract List<Span> sentences(String text);

  /** The words and punctuation marks of one sentence. None holds white space. */
  public abstract List<Span> tokens(String sentence);

  /** A tag for each word of a sentence, in the tag set of this language's tagger. */
  public abstract List<String> tags(List<String> words);

  /**
   * The class of one of this language's {@link #tags}; {@code OTHER} for a tag it does not know.
   */
  public abstract WordClass wordClass(String tag);

  /** The dictionary form of a tagged word. */
  public abstract String lemma(String word, String tag);

  /** The bundled frequencies of words in general text. */
  public abstract Frequencies background();

  /**
   * The bundled words that stand beside terms, folded: the stop words and general verbs and
   * modifiers.
   */
  public List<String> delimiters() {
    return Stream.concat(stopWords().stream(), WordLists.read(code + "-delimiters.txt").stream())
        .toList();
  }

  /** The bundled function words, folded. */
  public List<String> stopWords() {
    return WordLists.read(code + "-stop-words.txt");
  }

  /** The function words and marks that can join the two halves of a term. */
  public List<String> linkWords() {
    return this == ENGLISH ? List.of("of", "'s") : List.of("-", "/", "·", "–");
  }

  /** What a general dictionary says of a folded word or phrase. */
  public DictionaryEntry dictionary(String word) {
    return this == CHINESE ? ChineseDictionary.describe(word) : WordNet.entry(word);
  }

  /** Segments and tags one sentence. */
  public List<Word> words(String sentence) {
    List<Span> tokens = tokens(sentence);
    List<String> texts = tokens.stream().map(token -> token.of(sentence)).toList();
    List<String> tags = tags(texts);
    List<Word> words = new ArrayList<>(tokens.size());
    for (int i = 0; i < tokens.size(); i++) {
      words.add(
          new Word(
              texts.get(i), tokens.get(i).begin(), tokens.get(i).end(), wordClass(tags.get(i))));
    }
    return words;
  }

  /**
   * The language of a code in any letter case and with any region or script, such as {@code ZH_cn}.
   */
  public static Optional<Language> forCode(String code) {
    return switch (code.strip().toLowerCase(Locale.ROOT).split("[-_]", 2)[0]) {
      case "zh", "zho", "chi", "cmn" -> Optional.of(CHINESE);
      case "en", "eng" -> Optional.of(ENGLISH);
      default -> Optional.empty();
    };
  }

  /**
   * Tells the two languages apart by script. Chinese text quotes English far more than English
   * quotes Chinese, so one Chinese character for every two Latin words is enough.
   */
  public static Language detect(CharSequence text) {
    long han = 0;
    long latinWords = 0;
    boolean inWord = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean isHan = Characters.isHan(c);
      boolean latin = !isHan && Character.isLetter(c);
      han += isHan ? 1 : 0;
      latinWords += latin && !inWord ? 1 : 0;
      inWord = latin;
    }
    return han > 0 && 2 * han >= latinWords ? CHINESE : ENGLISH;
  }
}
