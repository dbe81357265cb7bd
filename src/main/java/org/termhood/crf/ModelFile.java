package org.termhood.crf;

import java.io.BufferedInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.termhood.crf.chain.Weights;
import org.termhood.crf.feature.FeatureSet;
import org.termhood.crf.feature.KnownTerms;
import org.termhood.language.Language;
import org.termhood.text.InputException;

/**
 * The file of a model: a header of text lines that {@code head} can show, an empty line, the known
 * terms and the weights as big-endian numbers, and a CRC-32 of all that went before.
 */
public final class ModelFile {
  private static final int VERSION = 1;
  private static final String NAME = "Termhood CRF model";
  private static final Pattern OPENING = Pattern.compile(NAME + "\nformat: (\\d{1,9})\n");
  private static final int MAX_HEADER_BYTES = 4096;
  private static final int MAX_SOURCE_LENGTH = 500;
  private static final int MAX_BYTES = 1 << 30;

  private ModelFile() {}

  /** Writes the model. The same model gives the same bytes. */
  public static void write(Model model, OutputStream file) throws IOException {
    CheckedOutputStream checked = new CheckedOutputStream(file, new CRC32());
    DataOutputStream out = new DataOutputStream(checked);
    out.write(header(model).getBytes(StandardCharsets.UTF_8));
    model.known().write(out);
    model.weights().write(out);
    out.writeInt((int) checked.getChecksum().getValue());
    out.flush();
  }

  private static String header(Model model) {
    Model.Origin origin = model.origin();
    String source = origin.source().replaceAll("\\p{Cntrl}", " ");
    return String.join(
        "\n",
        NAME,
        "format: " + VERSION,
        "language: " + model.language().code(),
        "features: " + model.features(),
        "source: " + source.substring(0, Math.min(source.length(), MAX_SOURCE_LENGTH)),
        "sentences: " + origin.sentences(),
        "terms: " + origin.terms(),
        "epochs: " + origin.epochs(),
        "seed: " + origin.seed(),
        "\n");
  }

  /**
   * Reads a model of this or any earlier format.
   *
   * @throws InputException if the file is no model, is damaged, or needs a newer release
   */
  public static Model read(Path path) {
    if (Files.isDirectory(path)) {
      throw new InputException(path + ": a folder, not a model made by 'termhood train'");
    }
    try (InputStream in = new BufferedInputStream(Files.newInputStream(path))) {
      in.mark(MAX_HEADER_BYTES);
      byte[] start = in.readNBytes(MAX_HEADER_BYTES);
      String opening = new String(start, StandardCharsets.ISO_8859_1);
      checkFormat(path, opening);
      in.reset();
      return decode(path, in.readNBytes(MAX_BYTES), opening.indexOf("\n\n") + 2);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void checkFormat(Path path, String opening) {
    Matcher format = OPENING.matcher(opening);
    if (!format.lookingAt()) {
      throw opening.startsWith(NAME)
          ? damaged(path)
          : new InputException(path + ": not a model made by 'termhood train'");
    }
    if (Integer.parseInt(format.group(1)) > VERSION) {
      throw newer(path, "format " + format.group(1));
    }
  }

  private static Model decode(Path path, byte[] bytes, int headerLength) {
    int checked = bytes.length - Integer.BYTES;
    CRC32 checksum = new CRC32();
    checksum.update(bytes, 0, checked);
    if (ByteBuffer.wrap(bytes).getInt(checked) != (int) checksum.getValue()) {
      throw damaged(path);
    }
    Map<String, String> header = new HashMap<>();
    for (String line : new String(bytes, 0, headerLength, StandardCharsets.UTF_8).split("\n", -1)) {
      String[] field = line.split(": ", 2);
      header.put(field[0], field[field.length - 1]);
    }
    String code = header.getOrDefault("language", "");
    String name = header.getOrDefault("features", "");
    Language language = Language.forCode(code).orElseThrow(() -> newer(path, "language " + code));
    FeatureSet features = FeatureSet.named(name).orElseThrow(() -> newer(path, "features " + name));
    try {
      ByteBuffer body = ByteBuffer.wrap(bytes, headerLength, Math.max(0, checked - headerLength));
      return new Model(
          language,
          features,
          origin(header),
          KnownTerms.read(body),
          Weights.read(features.labels(), body));
    } catch (BufferUnderflowException | NumberFormatException e) {
      throw damaged(path);
    }
  }

  private static Model.Origin origin(Map<String, String> header) {
    return new Model.Origin(
        header.getOrDefault("source", ""),
        Integer.parseInt(header.getOrDefault("sentences", "")),
        Integer.parseInt(header.getOrDefault("terms", "")),
        Integer.parseInt(header.getOrDefault("epochs", "")),
        Long.parseLong(header.getOrDefault("seed", "")));
  }

  private static InputException damaged(Path path) {
    return new InputException(path + ": the model is truncated or damaged; copy or train it again");
  }

  private static InputException newer(Path path, String what) {
    return new InputException(
        path + ": the model (" + what + ") needs a newer release of Termhood");
  }
}
