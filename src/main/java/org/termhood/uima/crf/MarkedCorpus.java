package org.termhood.uima.crf;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.jspecify.annotations.Nullable;
import org.termhood.crf.feature.MarkedSentence;
import org.termhood.language.Language;
import org.termhood.text.InputException;
import org.termhood.text.Lexicon;
import org.termhood.text.Span;
import org.termhood.type.TermOccurrence;
import org.termhood.uima.Passages;

/** Collects the sentences of CASes with their terms, to train or to score a tagger. */
public final class MarkedCorpus {
  private static final int NAMES_SHOWN = 3;

  private record Document(String name, Language language, List<MarkedSentence> sentences) {}

  private final @Nullable Lexicon lexicon;
  private final List<Document> documents = new ArrayList<>();

  /** With a lexicon, the terms are its occurrences; without one, the term annotations. */
  public MarkedCorpus(@Nullable Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** Adds a view. Of terms that overlap, the first counts, and of those the longest. */
  public synchronized void add(JCas jcas) {
    ViewSentences view = ViewSentences.of(jcas);
    List<Span> terms = terms(jcas);
    List<MarkedSentence> sentences = new ArrayList<>();
    int next = 0;
    for (int i = 0; i < view.sentences().size(); i++) {
      Span place = view.places().get(i);
      List<Span> inside = new ArrayList<>();
      int free = place.begin();
      for (; next < terms.size() && terms.get(next).begin() < place.end(); next++) {
        Span term = terms.get(next);
        if (term.begin() >= free) {
          free = Math.min(term.end(), place.end());
          inside.add(new Span(term.begin() - place.begin(), free - place.begin()));
        }
      }
      sentences.add(new MarkedSentence(view.sentences().get(i), inside));
    }
    documents.add(new Document(name(jcas), Passages.language(jcas), sentences));
  }

  private List<Span> terms(JCas jcas) {
    String text = Objects.requireNonNullElse(jcas.getDocumentText(), "");
    if (lexicon != null) {
      return lexicon.find(text);
    }
    List<Span> terms = new ArrayList<>();
    for (TermOccurrence term : jcas.getAnnotationIndex(TermOccurrence.class)) {
      Span.addTrimmed(text, term.getBegin(), term.getEnd(), terms);
    }
    return terms;
  }

  private static String name(JCas jcas) {
    return jcas.getDocumentAnnotationFs() instanceof DocumentMetaData metadata
            && metadata.getDocumentTitle() != null
        ? metadata.getDocumentTitle()
        : "a document";
  }

  /**
   * The sentences, by the names of their documents, so that their order does not depend on threads.
   *
   * @throws InputException if none has a term
   */
  public synchronized List<MarkedSentence> sentences() {
    documents.sort(Comparator.comparing(Document::name));
    List<MarkedSentence> sentences =
        documents.stream().flatMap(document -> document.sentences().stream()).toList();
    if (sentences.stream().allMatch(sentence -> sentence.terms().isEmpty())) {
      throw new InputException(
          source()
              + (lexicon != null
                  ? ": no term of the lexicon occurs in the text"
                  : ": no term is marked; give .bio files with B labels, XMI with term"
                      + " annotations, or a lexicon"));
    }
    return sentences;
  }

  /**
   * The language of the documents, of which there must be at least one.
   *
   * @throws InputException if they are not all in the same
   */
  public synchronized Language language() {
    Document first = documents.get(0);
    for (Document other : documents) {
      if (other.language() != first.language()) {
        throw new InputException(
            "%s is in %s and %s in %s, but a model has one language; leave one out, or state the language"
                .formatted(
                    first.name(), first.language().code(), other.name(), other.language().code()));
      }
    }
    return first.language();
  }

  /** The names of the first documents, without their folders. */
  public synchronized String source() {
    List<String> names = documents.stream().map(Document::name).distinct().sorted().toList();
    int shown = Math.min(NAMES_SHOWN, names.size());
    return String.join(
            ", ", names.subList(0, shown).stream().map(n -> n.replaceAll(".*[/\\\\]", "")).toList())
        + (names.size() > shown ? " and " + (names.size() - shown) + " more" : "");
  }
}
