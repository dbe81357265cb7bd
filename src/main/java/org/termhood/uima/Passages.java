package org.termhood.uima;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.uima.cas.CAS;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.jspecify.annotations.Nullable;
import org.termhood.index.IndexedPassage;
import org.termhood.language.Language;
import org.termhood.language.Segmentation;
import org.termhood.text.InputException;
import org.termhood.text.Passage;
import org.termhood.text.Span;
import org.termhood.text.WordClass;
import org.termhood.type.Candidate;
import org.termhood.type.Delimiter;

/** Reads the sentences, tokens and tags of a CAS view, whichever components made them. */
public final class Passages {
  private Passages() {}

  /** The language that the view states or, if it states none, the one that its text is in. */
  public static Language language(JCas jcas) {
    return language(jcas, null)
        .orElseThrow(
            () ->
                new InputException(
                    "Termhood reads Chinese and English, and a document is marked '"
                        + jcas.getDocumentLanguage()
                        + "'"));
  }

  /**
   * The language, with a component's parameter overruling the view; empty if it is neither of ours.
   */
  public static Optional<Language> language(JCas jcas, @Nullable String parameter) {
    String code = parameter != null ? parameter : jcas.getDocumentLanguage();
    boolean stated = code != null && !code.equals(CAS.DEFAULT_LANGUAGE_NAME);
    return stated ? Language.forCode(code) : Optional.of(Language.detect(text(jcas)));
  }

  /**
   * The tagged words of the view. What it lacks, words or tags, is made here and not written back.
   */
  public static Passage of(JCas jcas) {
    Language language = language(jcas);
    Iterator<Token> tokens = jcas.getAnnotationIndex(Token.class).iterator();
    if (!tokens.hasNext()) {
      return Segmentation.tagged(language, Segmentation.words(language, text(jcas)));
    }
    return tokens.next().getPos() == null
        ? Segmentation.tagged(language, read(jcas, null))
        : read(jcas, language);
  }

  /** The tokens of the view without their tags or, if it has none, its characters. */
  public static Passage untagged(JCas jcas) {
    boolean segmented = jcas.getAnnotationIndex(Token.class).iterator().hasNext();
    return segmented ? read(jcas, null) : Segmentation.characters(language(jcas), text(jcas));
  }

  /**
   * What the corpus index keeps of a view that has delimiters and candidates.
   *
   * @param tagged whether the ranker needs words and their tags; if not, characters will do
   */
  public static IndexedPassage indexed(JCas jcas, IndexedPassage.Origin origin, boolean tagged) {
    return IndexedPassage.of(
        origin,
        language(jcas),
        tagged ? of(jcas) : untagged(jcas),
        spans(jcas, Delimiter.class),
        spans(jcas, Candidate.class));
  }

  static BitSet delimiters(JCas jcas, Passage passage) {
    return passage.wordsIn(spans(jcas, Delimiter.class));
  }

  static <T extends Annotation> List<Span> spans(JCas jcas, Class<T> type) {
    List<Span> spans = new ArrayList<>();
    Span last = null;
    for (T annotation : jcas.getAnnotationIndex(type)) {
      if (last == null
          || last.begin() != annotation.getBegin()
          || last.end() != annotation.getEnd()) {
        last = new Span(annotation.getBegin(), annotation.getEnd());
        spans.add(last);
      }
    }
    return spans;
  }

  static String text(JCas jcas) {
    String text = jcas.getDocumentText();
    return text == null ? "" : text;
  }

  private static Passage read(JCas jcas, @Nullable Language tagSet) {
    Passage.Builder passage = new Passage.Builder(text(jcas));
    Iterator<Sentence> sentences = jcas.getAnnotationIndex(Sentence.class).iterator();
    int sentenceEnd = 0;
    for (Token token : jcas.getAnnotationIndex(Token.class)) {
      while (token.getBegin() >= sentenceEnd) {
        sentenceEnd = sentences.hasNext() ? sentences.next().getEnd() : Integer.MAX_VALUE;
        passage.sentence();
      }
      passage.word(
          token.getBegin(),
          token.getEnd(),
          tagSet == null ? WordClass.OTHER : wordClass(token.getPos(), tagSet));
    }
    return passage.build();
  }

  /** Another tagger's tags are read through DKPro's coarse classes. */
  private static WordClass wordClass(@Nullable POS pos, Language language) {
    if (pos == null) {
      return WordClass.OTHER;
    }
    String tag = pos.getPosValue();
    WordClass own = tag == null ? WordClass.OTHER : language.wordClass(tag);
    if (own != WordClass.OTHER) {
      return own;
    }
    String coarse = pos.getCoarseValue();
    return WordClass.ofUniversal(
        coarse != null ? coarse : pos.getType().getShortName().replace("POS_", ""));
  }
}
