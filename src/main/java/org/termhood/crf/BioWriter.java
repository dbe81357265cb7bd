package org.termhood.crf;

import java.io.IOException;
import java.io.Writer;
import java.util.BitSet;
import org.termhood.language.Language;
import org.termhood.text.Characters;
import org.termhood.text.Passage;
import org.termhood.text.Span;

/** Writes documents as {@code .bio} rows: of characters in Chinese, and of words in English. */
public record BioWriter(Writer out) implements TaggedTextWriter {

  @Override
  public void write(TaggedText tagged) throws IOException {
    BitSet begins = new BitSet();
    BitSet inside = new BitSet();
    for (Span term : tagged.spans()) {
      begins.set(term.begin());
      inside.set(term.begin(), term.end());
    }
    Passage passage = tagged.passage();
    for (int sentence = 0; sentence < passage.sentenceCount(); sentence++) {
      for (int word = passage.firstWord(sentence); word < passage.firstWord(sentence + 1); word++) {
        int from = passage.begin(word);
        for (int to = from + 1; to <= passage.end(word); to++) {
          if (to == passage.end(word)
              || begins.get(to)
              || inside.get(to) != inside.get(to - 1)
              || parts(tagged, to)) {
            row(passage.text(), from, to, begins.get(from) ? 'B' : inside.get(from) ? 'I' : 'O');
            from = to;
          }
        }
      }
      out.write('\n');
    }
  }

  /** Another pipeline's token can hold white space, which no row may. */
  private static boolean parts(TaggedText tagged, int offset) {
    String text = tagged.passage().text();
    return tagged.language() == Language.CHINESE
        ? !Character.isLowSurrogate(text.charAt(offset))
        : Characters.isSpace(text.charAt(offset - 1)) || Characters.isSpace(text.charAt(offset));
  }

  private void row(String text, int from, int to, char label) throws IOException {
    if (!Characters.isSpace(text.charAt(from))) {
      out.append(text, from, to).append('\t').append(label).append('\n');
    }
  }
}
