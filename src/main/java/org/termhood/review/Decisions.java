package org.termhood.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.termhood.glossary.Glossary;
import org.termhood.glossary.TermList;
import org.termhood.language.Language;

/**
 * What a reviewer has decided. A decision holds for every spelling of its term, and a later one
 * overrules an earlier one.
 */
public final class Decisions {
  /** No decisions. */
  public static final Decisions NONE = new Decisions(List.of());

  private final List<Decision> settled;

  private Decisions(List<Decision> settled) {
    this.settled = List.copyOf(settled);
  }

  /**
   * Reads the file that the review page saves.
   *
   * @throws org.termhood.text.InputException if it is another kind of file, or of a newer version
   */
  public static Decisions read(Path file) {
    return of(DecisionsFile.read(file));
  }

  /** Settles decisions that were made in this order. */
  public static Decisions of(List<Decision> decisions) {
    // Going from the last to the first, a correction can take over what became of its result.
    Map<String, Decision> latest = new LinkedHashMap<>();
    Map<String, Entry> spellings = new HashMap<>();
    for (int i = decisions.size() - 1; i >= 0; i--) {
      Decision decision = decisions.get(i);
      String key = decision.extracted().key();
      if (latest.containsKey(key)) {
        continue;
      }
      // To ask for a term in a correction overrules an earlier decision against it.
      Entry wanted = spellings.getOrDefault(key, decision.wanted());
      if (wanted != null) {
        Decision later = latest.get(wanted.key());
        spellings.putIfAbsent(wanted.key(), wanted);
        wanted = later == null ? spellings.get(wanted.key()) : later.wanted();
      }
      latest.put(key, new Decision(decision.extracted(), wanted));
    }
    List<Decision> settled = new ArrayList<>(latest.values());
    Collections.reverse(settled);
    return new Decisions(settled);
  }

  /** One decision for each term or pair, none of which contradicts another. */
  public List<Decision> all() {
    return settled;
  }

  public boolean isEmpty() {
    return settled.isEmpty();
  }

  /** The terms that are wanted: those accepted, and what others were corrected to. */
  public List<String> accepted() {
    return wanted(false).stream().map(Entry::source).toList();
  }

  /** The terms that were rejected. */
  public List<String> rejected() {
    return unwanted(false).stream().map(Entry::source).toList();
  }

  /** From each term that was corrected, as it was extracted, to its correction. */
  public Map<String, String> corrections() {
    Map<String, String> terms = new LinkedHashMap<>();
    corrected(false).forEach((from, to) -> terms.put(from.source(), to.source()));
    return terms;
  }

  /** The pairs that are wanted: those accepted, and what others were corrected to. */
  public List<Entry> acceptedPairs() {
    return wanted(true);
  }

  /** The pairs that were rejected. */
  public List<Entry> rejectedPairs() {
    return unwanted(true);
  }

  /** From each pair that was corrected, as it was extracted, to its correction. */
  public Map<Entry, Entry> pairCorrections() {
    return corrected(true);
  }

  /**
   * The list without rejected terms, and with every wanted term above the cut in the reviewer's
   * spelling. A wanted term that the list lacks is added with a frequency of 0.
   */
  public TermList apply(TermList list) {
    if (isEmpty()) {
      return list;
    }
    var rows = Revision.of(list.terms(), list.cut(), about(false), new TermRows(rejected()));
    return new TermList(rows.rows(), rows.cut());
  }

  /** Does for pairs what {@link #apply(TermList)} does for terms. */
  public Glossary apply(Glossary glossary) {
    if (isEmpty()) {
      return glossary;
    }
    Decisions turned = from(glossary.sourceLanguage());
    PairRows kind = new PairRows(glossary.pairs(), turned.rejectedPairs());
    var rows = Revision.of(glossary.pairs(), glossary.cut(), turned.about(true), kind);
    return new Glossary(
        glossary.sourceLanguage(), glossary.targetLanguage(), rows.rows(), rows.cut());
  }

  /** The wanted terms alone, with what the list knows of each. */
  public TermList onlyAccepted(TermList list) {
    Set<String> wanted = Set.copyOf(accepted());
    var rows = apply(list).selected().stream().filter(t -> wanted.contains(t.text())).toList();
    return new TermList(rows, rows.size());
  }

  /** The wanted pairs alone, with what the glossary knows of each. */
  public Glossary onlyAccepted(Glossary glossary) {
    Set<Entry> wanted = Set.copyOf(from(glossary.sourceLanguage()).acceptedPairs());
    var rows =
        apply(glossary).selected().stream()
            .filter(pair -> wanted.contains(new Entry(pair.source(), pair.target())))
            .toList();
    return new Glossary(glossary.sourceLanguage(), glossary.targetLanguage(), rows, rows.size());
  }

  /** These decisions, with pairs that were reviewed in the other direction turned round. */
  public Decisions from(String sourceLanguage) {
    // A pair that does not tell, such as GPU and graphics card, goes the way that most pairs do.
    int most = settled.stream().mapToInt(d -> direction(d.extracted(), sourceLanguage)).sum();
    List<Decision> turned = new ArrayList<>();
    for (Decision decision : settled) {
      int own = direction(decision.extracted(), sourceLanguage);
      boolean backwards = decision.extracted().isPair() && (own == 0 ? most : own) < 0;
      turned.add(backwards ? decision.reversed() : decision);
    }
    return turned.equals(settled) ? this : of(turned);
  }

  /** 1 if only the source is in the language, -1 if only the target is, and otherwise 0. */
  private static int direction(Entry entry, String language) {
    return entry.isPair()
        ? Boolean.compare(
            Language.detect(entry.source()).code().equals(language),
            Language.detect(entry.target()).code().equals(language))
        : 0;
  }

  private List<Decision> about(boolean pairs) {
    return settled.stream().filter(d -> d.extracted().isPair() == pairs).toList();
  }

  private List<Entry> wanted(boolean pairs) {
    return about(pairs).stream().map(Decision::wanted).filter(Objects::nonNull).distinct().toList();
  }

  private List<Entry> unwanted(boolean pairs) {
    return about(pairs).stream().filter(d -> d.wanted() == null).map(Decision::extracted).toList();
  }

  private Map<Entry, Entry> corrected(boolean pairs) {
    Map<Entry, Entry> corrections = new LinkedHashMap<>();
    for (Decision decision : about(pairs)) {
      if (decision.isCorrection()) {
        corrections.put(decision.extracted(), Objects.requireNonNull(decision.wanted()));
      }
    }
    return corrections;
  }
}
