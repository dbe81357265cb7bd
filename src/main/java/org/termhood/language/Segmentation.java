package org.termhood.language;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.termhood.text.Lexicon;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.text.Word;
import org.termhood.text.WordClass;

/** Ways to cut a text into words, on top of a language's own. */
public final class Segmentation {
  private Segmentation() {}

  /** The tokens of a sentence, of which each occurrence of a lexicon entry is one. */
  public static List<Span> tokens(Language language, String sentence, Lexicon indivisible) {
    if (indivisible.isEmpty()) {
      return language.tokens(sentence);
    }
    List<Span> tokens = new ArrayList<>();
    int done = 0;
    for (Span entry : indivisible.find(sentence)) {
      addTokens(language, sentence, done, entry.begin(), tokens);
      tokens.add(entry);
      done = entry.end();
    }
    addTokens(language, sentence, done, sentence.length(), tokens);
    return tokens;
  }

  private static void addTokens(
      Language language, String sentence, int begin, int end, List<Span> tokens) {
    for (Span token : language.tokens(sentence.substring(begin, end))) {
      tokens.add(new Span(begin + token.begin(), begin + token.end()));
    }
  }

  /** The text in the language's words, untagged. */
  public static Passage words(Language language, String text) {
    return passage(language, text, language::tokens);
  }

  /** The text with no segmenter: each Chinese character, Latin word and mark is a unit. */
  public static Passage characters(Language language, String text) {
    return passage(language, text, LatinWords::tokens);
  }

  private static Passage passage(
      Language language, String text, Function<String, List<Span>> tokenizer) {
    Passage.Builder passage = new Passage.Builder(text);
    for (Span sentence : language.sentences(text)) {
      passage.sentence();
      for (Span token : tokenizer.apply(sentence.of(text))) {
        passage.word(
            sentence.begin() + token.begin(), sentence.begin() + token.end(), WordClass.OTHER);
      }
    }
    return passage.build();
  }

  /** The same words, with the classes that the language's tagger gives them. */
  public static Passage tagged(Language language, Passage passage) {
    Passage.Builder tagged = new Passage.Builder(passage.text());
    for (int sentence = 0; sentence < passage.sentenceCount(); sentence++) {
      tagged.sentence();
      List<Word> words = passage.words(sentence);
      List<String> tags = language.tags(words.stream().map(Word::text).toList());
      for (int i = 0; i < words.size(); i++) {
        tagged.word(words.get(i).begin(), words.get(i).end(), language.wordClass(tags.get(i)));
      }
    }
    return tagged.build();
  }
}
