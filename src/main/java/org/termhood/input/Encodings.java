package org.termhood.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.chardetect.StructuralEncodingRules;
import org.apache.tika.ml.chardetect.StructuralEncodingRules.Utf8Result;

/** Tika's encoding detection, with its model left unloaded until a file is not UTF-8. */
final class Encodings {
  private Encodings() {}

  /** The encoding of a file that begins with these bytes. */
  static Charset detect(byte[] head) {
    boolean utf8 =
        StructuralEncodingRules.checkUtf8(head) != Utf8Result.NOT_UTF8
            && !StructuralEncodingRules.has2ByteColumnAsymmetryEvidence(head);
    return utf8 ? StandardCharsets.UTF_8 : Model.DETECTOR.detect(head).get(0).getDecodeAs();
  }

  private static final class Model {
    static final MojibusterEncodingDetector DETECTOR = load();

    private static MojibusterEncodingDetector load() {
      try {
        return new MojibusterEncodingDetector();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
