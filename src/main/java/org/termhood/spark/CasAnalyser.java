package org.termhood.spark;

import java.util.function.Function;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.metadata.MetaDataObject;
import org.termhood.uima.Pipeline;

/** One engine and one CAS, which analyse the pieces of a partition in turn. */
final class CasAnalyser<P, T> implements Cluster.Analyser<P, T> {
  /** Puts a piece into an empty CAS. */
  interface Filler<P> {
    void fill(JCas jcas, P piece) throws UIMAException;
  }

  private final Pipeline.Station station;
  private final Filler<P> filler;
  private final Function<JCas, T> reducer;

  CasAnalyser(
      AnalysisEngineDescription annotators,
      MetaDataObject types,
      Filler<P> filler,
      Function<JCas, T> reducer) {
    try {
      station = Pipeline.station(annotators, types);
    } catch (UIMAException e) {
      throw new IllegalStateException(e);
    }
    this.filler = filler;
    this.reducer = reducer;
  }

  @Override
  public T analyse(P piece) throws UIMAException {
    station.cas().reset();
    filler.fill(station.cas().getJCas(), piece);
    station.engine().process(station.cas());
    return reducer.apply(station.cas().getJCas());
  }

  @Override
  public void close() {
    station.engine().destroy();
  }
}
