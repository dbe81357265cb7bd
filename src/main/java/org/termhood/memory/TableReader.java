package org.termhood.memory;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.termhood.input.Table.Row;

/** TSV, CSV and XLSX, with a sentence pair in each row. */
final class TableReader implements UnitReader {
  private static final int SAMPLE = 200;

  private final Stream<Row> stream;
  private final Iterator<Row> rest;
  private final Iterator<Row> sampled;
  private final Columns columns;

  TableReader(String name, Stream<Row> stream) {
    this.stream = stream;
    rest = stream.iterator();
    List<Row> sample = new ArrayList<>();
    while (sample.size() < SAMPLE && rest.hasNext()) {
      sample.add(rest.next());
    }
    columns = sample.isEmpty() ? new Columns(Map.of(), 0) : Columns.of(name, sample);
    sampled = sample.listIterator(columns.firstRow());
  }

  @Override
  public @Nullable Unit next() {
    Iterator<Row> rows = sampled.hasNext() ? sampled : rest;
    return rows.hasNext() ? columns.unit(rows.next()) : null;
  }

  @Override
  public void close() {
    stream.close();
  }
}
