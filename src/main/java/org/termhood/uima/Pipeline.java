package org.termhood.uima;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.cas.CAS;
import org.apache.uima.collection.CollectionReader;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.metadata.MetaDataObject;
import org.apache.uima.util.CasCreationUtils;
import org.jspecify.annotations.Nullable;
import org.termhood.shard.Workers;

/**
 * Runs a reader and an engine on several threads. Each thread has its own CAS and its own copy of
 * the engine; the reader and the sink are shared. The first failure ends the run.
 */
public final class Pipeline {
  /** UIMA's factories share caches that are not safe to fill from two threads. */
  private static final Object SETUP = new Object();

  private Pipeline() {}

  /** Takes each analysed CAS. It is called from all threads, and must not keep the CAS. */
  public interface Sink {
    void accept(JCas jcas) throws UIMAException, IOException;
  }

  /** What one thread works with. */
  public record Station(AnalysisEngine engine, CAS cas) {}

  /** A new engine, and a CAS that has its types and the given ones. */
  public static Station station(AnalysisEngineDescription description, MetaDataObject types)
      throws UIMAException {
    synchronized (SETUP) {
      AnalysisEngine engine =
          UIMAFramework.produceAnalysisEngine((AnalysisEngineDescription) description.clone());
      return new Station(
          engine, CasCreationUtils.createCas(List.<MetaDataObject>of(types, engine.getMetaData())));
    }
  }

  /** Reads and analyses the whole collection. The CAS has the types of both reader and engine. */
  public static void run(
      CollectionReader reader, AnalysisEngineDescription engine, int threads, Sink sink) {
    new Workers(threads)
        .runAll(
            (worker, failed) -> {
              try {
                work(reader, engine, sink, failed);
              } catch (UIMAException e) {
                throw new IllegalStateException(e);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  private static void work(
      CollectionReader reader,
      AnalysisEngineDescription description,
      Sink sink,
      BooleanSupplier failed)
      throws UIMAException, IOException {
    Station station;
    synchronized (SETUP) {
      // While this thread waited its turn, the others may have done all the work.
      if (failed.getAsBoolean() || !next(reader, null)) {
        return;
      }
      station = station(description, reader.getMetaData());
    }
    AnalysisEngine engine = station.engine();
    CAS cas = station.cas();
    try {
      while (!failed.getAsBoolean() && next(reader, cas)) {
        engine.process(cas);
        sink.accept(cas.getJCas());
        cas.reset();
      }
      engine.collectionProcessComplete();
    } finally {
      engine.destroy();
    }
  }

  /** Whether there is another document; it is read if a CAS is given. */
  private static boolean next(CollectionReader reader, @Nullable CAS cas)
      throws UIMAException, IOException {
    synchronized (reader) {
      boolean more = reader.hasNext();
      if (more && cas != null) {
        reader.getNext(cas);
      }
      return more;
    }
  }
}
