package org.termhood.uima.align;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.uima.UIMAException;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.SerialFormat;
import org.apache.uima.cas.TypeSystem;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.CasCreationUtils;
import org.apache.uima.util.CasIOUtils;
import org.jspecify.annotations.Nullable;
import org.termhood.align.Alignment;
import org.termhood.align.PairOccurrence;
import org.termhood.glossary.TermPair;
import org.termhood.index.IndexedPassage.Origin;
import org.termhood.shard.LocalShards;
import org.termhood.shard.Sized;
import org.termhood.uima.XmiCorpusWriter;

/**
 * Holds the aligned CASes, compressed and on disk, until the glossary is known, and then writes
 * them as XMI with their terms linked. Closing discards what was not committed.
 */
final class LinkedXmi implements AutoCloseable {
  private final XmiCorpusWriter writer;
  private final LocalShards<Stored> stored;
  private volatile @Nullable TypeSystem types;

  LinkedXmi(Path folder, Collection<Path> inputs, int threads) {
    writer = XmiCorpusWriter.of(folder, inputs);
    stored = new LocalShards<>(threads, 0);
  }

  void add(JCas jcas) {
    types = jcas.getTypeSystem();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      CasIOUtils.save(jcas.getCas(), bytes, SerialFormat.COMPRESSED_FILTERED);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    stored.add(new Stored(bytes.toByteArray()));
  }

  /** Writes every CAS into the staging folder. */
  void stage(Alignment alignment, List<TermPair> glossary) {
    Map<Origin, List<PairOccurrence>> links = alignment.links(glossary);
    stored.fold(
        this::emptyCas,
        (cas, part) -> {
          JCas jcas = part.load(cas);
          AlignedCas.link(jcas, glossary, links.getOrDefault(AlignedCas.origin(jcas), List.of()));
          writer.process(jcas);
        },
        (cas, other) -> {});
  }

  private synchronized CAS emptyCas() {
    try {
      return CasCreationUtils.createCas(Objects.requireNonNull(types), null, null, null);
    } catch (UIMAException e) {
      throw new IllegalStateException(e);
    }
  }

  void commit() {
    writer.collectionProcessComplete();
  }

  @Override
  public void close() {
    try (writer) {
      stored.close();
    }
  }

  private static final class Stored implements Serializable, Sized {
    private static final long serialVersionUID = 1L;

    private final byte[] bytes;

    Stored(byte[] bytes) {
      this.bytes = bytes;
    }

    JCas load(CAS cas) {
      try {
        cas.reset();
        CasIOUtils.load(new ByteArrayInputStream(bytes), cas);
        return cas.getJCas();
      } catch (IOException | UIMAException e) {
        throw new IllegalStateException(e);
      }
    }

    @Override
    public long bytes() {
      return bytes.length;
    }
  }
}
