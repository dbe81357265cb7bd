package org.termhood.input;

import java.util.regex.Pattern;
import org.termhood.text.Folding;

/** What people write above the columns of a word list. */
enum Heading {
  TERM(
      "(preferred |gold |main |candidate )?terms?|terminology|(stop ?|key ?|head ?)?words?|delimiters?|lemma"
          + "|entry|术语(名称?)?|词(语|条|汇|项)?|名词|单词|关键词|停用词|分隔词"),
  SOURCE("(source|src)( terms?| text| language)?|源(语言?|术语|文)|原文"),
  TARGET("(target|tgt|trg)( terms?| text| language)?|translation|目标(语言?|术语)|译文|译名|翻译"),
  LANGUAGE(
      "(terms? )?((simplified |traditional )?chinese( simplified| traditional)?|english"
          + "|(zh|en)( [a-z]{2,4}){0,2})( terms?| name)?|(简体|繁体)?(中文|汉语|英文|英语)(术语|名称?)?"),
  COUNT("counts?|freq(uency)?|occurrences|tf|频(次|率|数)|词频|次数"),
  /** A column that is known not to hold the terms. */
  OTHER(
      "id|no|#|number|rank|score|documents|definition|notes?|comments?|domain|subject|category|status"
          + "|pos|part of speech|example|context|序号|编号|定义|释义|备注|说明|领域|类别|分类|词性|例句"),
  UNKNOWN("");

  private static final Pattern TITLE =
      Pattern.compile(
          "\\b(glossary|lexicon|termbase|terminology|vocabulary|(term|word|stop|gold) ?list|list of"
              + "|terms|stop ?words|export(ed)?)\\b|术语(表|库|列表|$)|词表|词汇表|词典|词库|停用词|:$");

  private final String names;
  private static final Pattern[] PATTERNS =
      java.util.Arrays.stream(values()).map(h -> Pattern.compile(h.names)).toArray(Pattern[]::new);

  Heading(String names) {
    this.names = names;
  }

  /** What a header cell announces, in any case, width or script. */
  static Heading of(String cell) {
    String name = Folding.fold(cell).replaceAll("[\\s_():*\"-]+", " ").strip();
    for (Heading heading : values()) {
      if (PATTERNS[heading.ordinal()].matcher(name).matches()) {
        return heading;
      }
    }
    return UNKNOWN;
  }

  /** Whether a line at the top of a list reads as its title. */
  static boolean isTitle(String line) {
    return line.length() > 2 && !line.matches("[a-z]+") && TITLE.matcher(Folding.fold(line)).find();
  }

  /** Whether such a column holds terms. */
  boolean namesTerms() {
    return this == TERM || this == SOURCE || this == TARGET || this == LANGUAGE;
  }
}
