package org.termhood.index;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.termhood.text.Passage;

/** Counts the spellings of each candidate. Two merge in any order. */
final class Spellings implements Serializable {
  private static final long serialVersionUID = 1L;

  /** Nearly every candidate has one spelling, which is all that this array holds. */
  private final @Nullable Spelling[] first;

  private final Int2ObjectOpenHashMap<HashMap<String, Spelling>> others =
      new Int2ObjectOpenHashMap<>();

  Spellings(int candidates) {
    first = new Spelling[candidates];
  }

  void add(InternedPassage passage) {
    IndexedPassage occurrences = passage.occurrences();
    Passage words = occurrences.words();
    for (int i = 0; i < occurrences.size(); i++) {
      int begin = words.begin(occurrences.from(i));
      int length = words.end(occurrences.to(i) - 1) - begin;
      Spelling spelling = first[passage.candidate(i)];
      if (spelling == null
          || spelling.text().length() != length
          || !words.text().startsWith(spelling.text(), begin)) {
        spelling = find(passage.candidate(i), words.text().substring(begin, begin + length));
      }
      spelling.add(passage, i);
    }
  }

  void merge(Spellings other) {
    for (int id = 0; id < first.length; id++) {
      Spelling spelling = other.first[id];
      if (first[id] == null) {
        first[id] = spelling;
      } else if (spelling != null) {
        find(id, spelling.text()).merge(spelling);
      }
    }
    other.others.forEach(
        (id, spellings) -> spellings.forEach((text, spelling) -> find(id, text).merge(spelling)));
  }

  /** The spellings of a candidate that occurs, the commonest first. */
  List<Spelling> of(int id) {
    Spelling one = Objects.requireNonNull(first[id]);
    Map<String, Spelling> more = others.get(id);
    return more == null
        ? List.of(one)
        : Stream.concat(Stream.of(one), more.values().stream()).sorted(Spelling.USAGE).toList();
  }

  private Spelling find(int id, String text) {
    Spelling spelling = first[id];
    if (spelling == null) {
      spelling = new Spelling(text);
      first[id] = spelling;
    }
    return spelling.text().equals(text)
        ? spelling
        : others.computeIfAbsent(id, key -> new HashMap<>(4)).computeIfAbsent(text, Spelling::new);
  }
}
