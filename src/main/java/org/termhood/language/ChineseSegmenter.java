package org.termhood.language;

import com.hankcs.hanlp.seg.Segment;
import com.hankcs.hanlp.seg.Viterbi.ViterbiSegment;
import com.hankcs.hanlp.seg.common.Term;
import java.util.ArrayList;
import java.util.List;
import org.termhood.text.Characters;
import org.termhood.text.Folding;
import org.termhood.text.Span;

/**
 * Chinese words by HanLP. It sees only the runs of Chinese characters, folded to Simplified, so
 * that its own handling of symbols, spaces and surrogate pairs cannot disturb an offset.
 */
final class ChineseSegmenter {
  // Name recognition cuts terms such as 高鲁棒性. Merging words by the custom dictionary is slower,
  // and gives no better terms.
  private static final Segment HANLP =
      new ViterbiSegment().enableAllNamedEntityRecognize(false).enableCustomDictionary(false);

  private ChineseSegmenter() {}

  static List<Span> tokens(String sentence) {
    String folded = Folding.fold(sentence);
    List<Span> tokens = new ArrayList<>(sentence.length() * 2 / 3);
    int at = 0;
    while (at < folded.length()) {
      int end = at;
      while (end < folded.length() && Characters.isHan(folded.charAt(end))) {
        end++;
      }
      if (end - at > 1) {
        addWords(folded.substring(at, end), at, tokens);
      } else {
        end = LatinWords.tokenEnd(sentence, at);
        if (!Characters.isSpace(sentence.charAt(at))) {
          tokens.add(new Span(at, end));
        }
      }
      at = end;
    }
    return tokens;
  }

  private static void addWords(String run, int offset, List<Span> tokens) {
    int begin = offset;
    for (Term word : HANLP.seg(run)) {
      tokens.add(new Span(begin, begin + word.length()));
      begin += word.length();
    }
  }
}
