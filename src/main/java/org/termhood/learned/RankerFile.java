package org.termhood.learned;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.termhood.language.Language;
import org.termhood.text.InputException;

/**
 * Reads and writes a {@link RankerModel}: the line "Termhood ranker", the format version as a
 * 32-bit number, and then, compressed with gzip, the language, the origin, the span weights in
 * units of 1/64 as bytes, and the two forests. Numbers are big-endian.
 */
public final class RankerFile {
  private static final byte[] MAGIC = "Termhood ranker\n".getBytes(StandardCharsets.US_ASCII);
  private static final int VERSION = 1;
  private static final int MAX_TREES = 10_000;
  private static final float UNIT = 1f / 64;
  private static final Map<Language, RankerModel> BUNDLED = new ConcurrentHashMap<>();

  private RankerFile() {}

  /** The model that ships with Termhood. */
  public static RankerModel bundled(Language language) {
    return BUNDLED.computeIfAbsent(
        language,
        key -> {
          String name = key.code() + ".ranker";
          try (InputStream in =
              Objects.requireNonNull(RankerFile.class.getResourceAsStream(name), name)) {
            return read(name, in);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** Reads a model that {@link #write} wrote, in this release or an earlier one. */
  public static RankerModel read(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException(file + ": no such file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in);
    } catch (AccessDeniedException e) {
      throw new UncheckedIOException(e);
    } catch (IOException e) {
      throw new InputException(file + ": the ranker model is cut short or damaged", e);
    }
  }

  private static RankerModel read(String name, InputStream in) throws IOException {
    if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
      throw new InputException(name + ": not a ranker model; train-ranker makes one");
    }
    int version = new DataInputStream(in).readInt();
    if (version != VERSION) {
      throw new InputException(
          name + ": a ranker model of format " + version + ", which needs a newer Termhood");
    }
    DataInputStream data =
        new DataInputStream(new BufferedInputStream(new GZIPInputStream(in, 1 << 16), 1 << 16));
    Language language = Language.forCode(data.readUTF()).orElseThrow(IOException::new);
    String origin = data.readUTF();
    float[] weights = new float[SpanModel.ROWS * SpanModel.ROLES];
    byte[] units = bytes(data, weights.length).array();
    for (int i = 0; i < weights.length; i++) {
      weights[i] = units[i] * UNIT;
    }
    RankerModel model =
        new RankerModel(
            language, origin, new SpanModel(weights), readForest(data), readForest(data));
    // Reading to the end makes gzip compare its checksum.
    if (data.read() >= 0) {
      throw new IOException("more than a model");
    }
    return model;
  }

  private static Forest readForest(DataInputStream data) throws IOException {
    float base = data.readFloat();
    int trees = data.readInt();
    if (trees < 0 || trees > MAX_TREES) {
      throw new IOException("not a number of trees");
    }
    Forest forest = Forest.empty(base, trees);
    bytes(data, 4 * forest.inputs.length).asIntBuffer().get(forest.inputs);
    for (float[] values : List.of(forest.thresholds, forest.leaves, forest.covers)) {
      bytes(data, 4 * values.length).asFloatBuffer().get(values);
    }
    return forest;
  }

  private static ByteBuffer bytes(DataInputStream data, int count) throws IOException {
    byte[] bytes = new byte[count];
    data.readFully(bytes);
    return ByteBuffer.wrap(bytes);
  }

  /**
   * Rounds span weights to what the file can hold, so that a model is the same before and after
   * saving.
   */
  static void round(float[] weights) {
    for (int i = 0; i < weights.length; i++) {
      weights[i] = Math.max(-127, Math.min(127, Math.round(weights[i] / UNIT))) * UNIT;
    }
  }

  /** Writes a model, and leaves the stream open. */
  public static void write(RankerModel model, OutputStream out) throws IOException {
    out.write(MAGIC);
    new DataOutputStream(out).writeInt(VERSION);
    GZIPOutputStream zipped = new GZIPOutputStream(out);
    DataOutputStream data = new DataOutputStream(new BufferedOutputStream(zipped));
    data.writeUTF(model.language.code());
    data.writeUTF(model.origin);
    for (float weight : model.spans.weights) {
      data.writeByte(Math.round(weight / UNIT));
    }
    for (Forest forest : List.of(model.first, model.second)) {
      data.writeFloat(forest.base);
      data.writeInt(forest.trees());
      for (int input : forest.inputs) {
        data.writeInt(input);
      }
      for (float[] values : List.of(forest.thresholds, forest.leaves, forest.covers)) {
        for (float value : values) {
          data.writeFloat(value);
        }
      }
    }
    data.flush();
    zipped.finish();
  }
}
