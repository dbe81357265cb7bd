package org.termhood.crf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Sentences with their terms in brackets, and the files that hold them. */
public final class MarkedSamples {
  public static final List<String> CHINESE_TERMS =
      List.of("支持向量机", "遥感图像", "神经网络", "决策树", "语音信号", "遗传算法", "小波变换");

  public static final List<String> CHINESE =
      fill(
          CHINESE_TERMS,
          "本文采用[%s]对[%s]进行分析。",
          "我们介绍了[%s]，并且与[%s]作了比较。",
          "大家都认为[%s]比[%s]更重要。",
          "今天的天气很好，我们都很高兴。");

  public static final List<String> ENGLISH =
      fill(
          List.of("wind turbine", "rotor", "gearbox", "pitch angle", "tip speed ratio", "nacelle"),
          "We measured the [%s] and the [%s] again .",
          "The [%s] depends on the [%s] .",
          "They never saw a [%s] without a [%s] .",
          "It was late , and we were tired .");

  private MarkedSamples() {}

  private static List<String> fill(List<String> terms, String... frames) {
    List<String> sentences = new ArrayList<>();
    for (int i = 0; i < 3 * terms.size(); i++) {
      for (String frame : frames) {
        sentences.add(
            frame.formatted(
                terms.get(i % terms.size()), terms.get((i + 1 + i / terms.size()) % terms.size())));
      }
    }
    return List.copyOf(sentences);
  }

  /** The sentences as rows: of words where they have spaces, and otherwise of characters. */
  public static String bio(List<String> sentences) {
    StringBuilder rows = new StringBuilder();
    for (String sentence : sentences) {
      char label = 'O';
      String spaced = sentence.replace("[", "[ ").replace("]", " ]");
      for (String unit :
          sentence.contains(" ") ? spaced.split(" ", -1) : sentence.split("(?<=.)(?=.)", -1)) {
        if (unit.equals("[") || unit.equals("]")) {
          label = unit.equals("[") ? 'B' : 'O';
        } else {
          rows.append(unit).append('\t').append(label).append('\n');
          label = label == 'B' ? 'I' : label;
        }
      }
      rows.append('\n');
    }
    return rows.toString();
  }

  public static Path writeBio(Path file, List<String> sentences) throws IOException {
    return Files.writeString(file, bio(sentences));
  }

  /** The sentences without their brackets, one on each line. */
  public static String plain(List<String> sentences) {
    return String.join("\n", sentences).replaceAll("[\\[\\]]", "");
  }
}
