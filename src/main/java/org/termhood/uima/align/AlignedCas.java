package org.termhood.uima.align;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.CASException;
import org.apache.uima.cas.CASRuntimeException;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.tcas.Annotation;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.termhood.align.AlignedBatch;
import org.termhood.align.PairOccurrence;
import org.termhood.glossary.TermPair;
import org.termhood.index.IndexedPassage.Origin;
import org.termhood.language.Language;
import org.termhood.memory.PairBatch;
import org.termhood.memory.SentencePair;
import org.termhood.text.InputException;
import org.termhood.text.Span;
import org.termhood.type.AlignedSegment;
import org.termhood.type.SegmentLink;
import org.termhood.type.TermLink;
import org.termhood.type.TermOccurrence;
import org.termhood.uima.Passages;

/**
 * Writes and reads an aligned CAS. Its initial view has the metadata and no text; each of the two
 * others has one segment a line.
 */
public final class AlignedCas {
  public static final String SOURCE_VIEW = "source";
  public static final String TARGET_VIEW = "target";

  static final String SEGMENT = "org.termhood.type.AlignedSegment";
  static final String SEGMENT_LINK = "org.termhood.type.SegmentLink";

  private AlignedCas() {}

  /** The monolingual types and the links. */
  public static TypeSystemDescription types() {
    return TypeSystemDescriptionFactory.createTypeSystemDescription("org.termhood.type.Alignment");
  }

  /** Puts a batch into an empty CAS. */
  public static void fill(JCas jcas, PairBatch batch) throws CASException {
    DocumentMetaData metadata = DocumentMetaData.create(jcas);
    jcas.setDocumentText("");
    metadata.setDocumentTitle(batch.document());
    metadata.setDocumentId(String.format(Locale.ROOT, "%s-%04d", batch.document(), batch.part()));
    JCas source = jcas.createView(SOURCE_VIEW);
    List<AlignedSegment> sources =
        fill(source, batch.direction().source(), batch.pairs(), SentencePair::source);
    List<AlignedSegment> targets =
        fill(
            jcas.createView(TARGET_VIEW),
            batch.direction().target(),
            batch.pairs(),
            SentencePair::target);
    for (int i = 0; i < sources.size(); i++) {
      SegmentLink link =
          new SegmentLink(source, sources.get(i).getBegin(), sources.get(i).getEnd());
      link.setSource(sources.get(i));
      link.setTarget(targets.get(i));
      link.setLine(batch.pairs().get(i).line());
      link.addToIndexes();
    }
  }

  private static List<AlignedSegment> fill(
      JCas view, Language language, List<SentencePair> pairs, Function<SentencePair, String> side) {
    view.setDocumentText(pairs.stream().map(side).collect(Collectors.joining("\n")));
    view.setDocumentLanguage(language.code());
    List<AlignedSegment> segments = new ArrayList<>();
    int begin = 0;
    for (SentencePair pair : pairs) {
      AlignedSegment segment = new AlignedSegment(view, begin, begin + side.apply(pair).length());
      segment.addToIndexes();
      segments.add(segment);
      begin = segment.getEnd() + 1;
    }
    return segments;
  }

  /** What the aligners keep of a CAS whose views have been annotated. */
  public static AlignedBatch batch(JCas jcas) {
    JCas source = view(jcas, SOURCE_VIEW);
    List<AlignedBatch.Pairing> pairings = new ArrayList<>();
    for (SegmentLink link : source.getAnnotationIndex(SegmentLink.class)) {
      pairings.add(
          new AlignedBatch.Pairing(link.getLine(), span(link.getSource()), span(link.getTarget())));
    }
    Origin origin = origin(jcas);
    return new AlignedBatch(
        Passages.indexed(source, origin, true),
        Passages.indexed(view(jcas, TARGET_VIEW), origin, true),
        pairings);
  }

  /** Each CAS counts as a document, so that the ranker sees how terms spread through a memory. */
  static Origin origin(JCas jcas) {
    String id =
        "batch " + Integer.toHexString(Objects.hashCode(view(jcas, SOURCE_VIEW).getDocumentText()));
    String name = id;
    if (view(jcas, CAS.NAME_DEFAULT_SOFA).getDocumentAnnotationFs()
        instanceof DocumentMetaData metadata) {
      id = Objects.requireNonNullElse(metadata.getDocumentId(), id);
      name = Objects.requireNonNullElse(metadata.getDocumentTitle(), id);
    }
    return new Origin(id, name, id);
  }

  /** Marks the two terms of each occurrence, and links them. */
  static void link(JCas jcas, List<TermPair> glossary, List<PairOccurrence> occurrences) {
    JCas source = view(jcas, SOURCE_VIEW);
    JCas target = view(jcas, TARGET_VIEW);
    Map<Span, TermOccurrence> sources = new HashMap<>();
    Map<Span, TermOccurrence> targets = new HashMap<>();
    for (PairOccurrence found : occurrences) {
      TermPair pair = glossary.get(found.row());
      TermLink link = new TermLink(source, found.sourceBegin(), found.sourceEnd());
      link.setSource(
          sources.computeIfAbsent(
              span(link), span -> term(source, span, pair.source(), pair, found)));
      link.setTarget(
          targets.computeIfAbsent(
              new Span(found.targetBegin(), found.targetEnd()),
              span -> term(target, span, pair.target(), pair, found)));
      link.setProbability(found.probability());
      link.addToIndexes();
    }
  }

  private static TermOccurrence term(
      JCas view, Span span, String text, TermPair pair, PairOccurrence found) {
    TermOccurrence term = new TermOccurrence(view, span.begin(), span.end());
    term.setTerm(text);
    term.setScore((float) pair.score());
    term.setRank(found.row() + 1);
    term.addToIndexes();
    return term;
  }

  private static Span span(Annotation annotation) {
    return new Span(annotation.getBegin(), annotation.getEnd());
  }

  private static JCas view(JCas jcas, String name) {
    try {
      return jcas.getView(name);
    } catch (CASException | CASRuntimeException e) {
      throw new InputException("an aligned CAS needs a view named '" + name + "'", e);
    }
  }
}
