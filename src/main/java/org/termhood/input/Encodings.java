package org.termhood.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.io.TikaInputStream;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.chardetect.StructuralEncodingRules;
import org.apache.tika.ml.chardetect.StructuralEncodingRules.Utf8Result;
import org.apache.tika.parser.ParseContext;

/**
 * Tika's encoding detection. Its rules for UTF-8 come first: the full detector takes a third of a
 * second to load, and calls a file windows-1252 when its first pages are ASCII.
 */
final class Encodings {
  private Encodings() {}

  /** The encoding of a file that begins with these bytes. */
  static Charset detect(byte[] head) throws IOException {
    boolean utf8 =
        StructuralEncodingRules.checkUtf8(head) != Utf8Result.NOT_UTF8
            && !StructuralEncodingRules.has2ByteColumnAsymmetryEvidence(head);
    return utf8 ? StandardCharsets.UTF_8 : Model.detect(head);
  }

  private static final class Model {
    private static final EncodingDetector DETECTOR = load();

    static Charset detect(byte[] head) throws IOException {
      try (TikaInputStream in = TikaInputStream.get(withoutLabels(head))) {
        return DETECTOR.detect(in, new Metadata(), new ParseContext()).get(0).getDecodeAs();
      }
    }

    /** Training data has a label after every character, which hides its Chinese from the model. */
    private static byte[] withoutLabels(byte[] head) {
      return new String(head, StandardCharsets.ISO_8859_1)
          .replaceAll("[\t ][BIO](?:-\\w+)?\r?\n", "")
          .getBytes(StandardCharsets.ISO_8859_1);
    }

    private static EncodingDetector load() {
      try {
        return new CompositeEncodingDetector(
            List.of(new BOMDetector(), new MojibusterEncodingDetector()));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
