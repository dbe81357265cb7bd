package org.termhood.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.termhood.glossary.Example;
import org.termhood.glossary.Glossary;
import org.termhood.glossary.Reason;
import org.termhood.glossary.Term;
import org.termhood.glossary.TermList;
import org.termhood.glossary.TermPair;
import org.termhood.glossary.TermPair.Alternative;
import org.termhood.glossary.TermPair.PairExample;

/** Small results to write. */
public final class Samples {
  private Samples() {}

  /** A term that occurs three times in two documents. */
  public static Term term(String text, double score) {
    return new Term(text, "zh", score, 3, 2, List.of(), List.of(), List.of(), List.of());
  }

  /** These terms, best first, with the given number above the cut. */
  public static TermList terms(int cut, String... texts) {
    Term[] terms = new Term[texts.length];
    Arrays.setAll(terms, i -> term(texts[i], 0.9 - 0.8 * i / texts.length));
    return new TermList(List.of(terms), cut);
  }

  /** Four terms above the cut and one below; the first has all that a term can have. */
  public static TermList terms() {
    Term full =
        new Term(
            "神经网络",
            "zh",
            0.98765432,
            12,
            4,
            List.of("神經網絡", "神经 网络"),
            List.of("NN"),
            List.of(example("😀我们训练神经网络。", "神经网络")),
            List.of(new Reason("Cohesion", "Its words belong together", 1.5)));
    return new TermList(
        List.of(full, term("卷积神经网络", 0.8), term("本文", 0.7), term("度下降", 0.6), term("网络", 0.2)), 4);
  }

  /** Two pairs above the cut and one below. */
  public static Glossary glossary() {
    PairExample example =
        new PairExample(
            example("损失函数衡量误差。", "损失函数"),
            example("The loss function measures error.", "loss function"));
    TermPair full =
        new TermPair(
            "损失函数",
            "loss function",
            0.9,
            7,
            List.of(new Alternative("cost function", 2), new Alternative("loss", 1)),
            List.of(example),
            List.of(new Reason("Links", "Linked in 7 of 10 sentence pairs", 0)));
    return new Glossary("zh", "en", List.of(full, pair("学习率", "learning"), pair("模型", "the")), 2);
  }

  /** A pair that occurs twice. */
  public static TermPair pair(String source, String target) {
    return new TermPair(source, target, 0.5, 2, List.of(), List.of(), List.of());
  }

  /** One term with this text in every field that holds a user's text. */
  static TermList everywhere(String text) {
    Term term =
        new Term(
            text,
            "en",
            -0.5,
            1,
            1,
            List.of(text),
            List.of(text),
            List.of(new Example(text, text, 0, text.length())),
            List.of(new Reason(text, text, -1)));
    return new TermList(List.of(term), 1);
  }

  static byte[] bytes(TermList list, OutputFormat format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TermListFile.write(list, format, out);
    return out.toByteArray();
  }

  static byte[] bytes(Glossary glossary, OutputFormat format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    GlossaryFile.write(glossary, format, out);
    return out.toByteArray();
  }

  static String text(TermList list, OutputFormat format) throws IOException {
    return new String(bytes(list, format), StandardCharsets.UTF_8);
  }

  static String text(Glossary glossary, OutputFormat format) throws IOException {
    return new String(bytes(glossary, format), StandardCharsets.UTF_8);
  }

  private static Example example(String sentence, String term) {
    int begin = sentence.indexOf(term);
    return new Example("intro.txt", sentence, begin, begin + term.length());
  }
}
