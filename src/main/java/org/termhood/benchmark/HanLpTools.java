package org.termhood.benchmark;

import com.hankcs.hanlp.HanLP;
import com.hankcs.hanlp.seg.Segment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** HanLP alone, as its users would call it, on a folder of UTF-8 files. */
public final class HanLpTools {
  private static final int TOP = 5000;

  private HanLpTools() {}

  /**
   * Takes the tool (segment, phrases or new-words) and the folder, and prints how much it found.
   */
  public static void main(String[] args) throws IOException {
    List<Path> files = Corpora.files(Path.of(args[1]));
    if (args[0].equals("segment")) {
      Segment segment = HanLP.newSegment().enableAllNamedEntityRecognize(false).enableOffset(true);

      long words = 0;
      for (Path file : files) {
        try (Stream<String> lines = Files.lines(file)) {
          words += lines.mapToLong(line -> segment.seg(line).size()).sum();
        }
      }
      System.out.println(words);
      return;
    }
    StringBuilder text = new StringBuilder();
    for (Path file : files) {
      text.append(Files.readString(file)).append('\n');
    }
    System.out.println(
        (args[0].equals("phrases")
                ? HanLP.extractPhrase(text.toString(), TOP)
                : HanLP.extractWords(text.toString(), TOP))
            .size());
  }
}
