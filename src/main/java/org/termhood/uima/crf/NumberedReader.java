package org.termhood.uima.crf;

import java.io.IOException;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.impl.CASImpl;
import org.apache.uima.collection.CollectionException;
import org.apache.uima.collection.CollectionReader;
import org.apache.uima.collection.CollectionReader_ImplBase;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.Progress;

/**
 * Numbers the CASes of another reader, so that what threads make of them can be put back in order,
 * and can end the collection early.
 */
final class NumberedReader extends CollectionReader_ImplBase {
  private final CollectionReader reader;
  private final BooleanSupplier enough;
  private final IdentityHashMap<CAS, Integer> numbers = new IdentityHashMap<>();
  private int read;

  NumberedReader(CollectionReader reader, BooleanSupplier enough) {
    this.reader = reader;
    this.enough = enough;
    setMetaData(reader.getMetaData());
  }

  /** The place in the collection, from 0, of the document that the CAS now holds. */
  int numberOf(JCas jcas) {
    synchronized (numbers) {
      return Objects.requireNonNull(numbers.get(jcas.getCasImpl().getBaseCAS()));
    }
  }

  @Override
  public boolean hasNext() throws IOException, CollectionException {
    return !enough.getAsBoolean() && reader.hasNext();
  }

  @Override
  public void getNext(CAS cas) throws IOException, CollectionException {
    reader.getNext(cas);
    synchronized (numbers) {
      numbers.put(((CASImpl) cas).getBaseCAS(), read++);
    }
  }

  @Override
  public Progress[] getProgress() {
    return reader.getProgress();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
