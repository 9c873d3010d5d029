package io.lawful.joins.internal.data;

import io.lawful.algebra.support.Cancellation;
import io.lawful.algebra.support.Casts;
import io.vavr.Tuple2;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Rows in memory, none of whose batches is empty. */
public final class MaterializedRows implements BatchSource, Serializable {
  public static final MaterializedRows NONE = new MaterializedRows(new RowBatch[0]);

  // An array, because iterating over lists of several classes allocates, which a commit of one row
  // notices.
  private final RowBatch[] batches;
  private final long rowCount;

  private MaterializedRows(RowBatch[] batches) {
    this.batches = batches;
    long count = 0;
    for (RowBatch batch : batches) {
      count += batch.size();
    }
    rowCount = count;
  }

  public MaterializedRows(List<RowBatch> batches) {
    this(batches.toArray(RowBatch[]::new));
  }

  public static MaterializedRows of(RowBatch batch) {
    return batch.size() == 0 ? NONE : new MaterializedRows(new RowBatch[] {batch});
  }

  public static MaterializedRows concat(List<MaterializedRows> parts) {
    List<RowBatch> batches = new ArrayList<>();
    parts.forEach(part -> Collections.addAll(batches, part.batches));
    return new MaterializedRows(batches);
  }

  public List<RowBatch> batches() {
    return Arrays.asList(batches);
  }

  /** All of some rows, read now. */
  public static MaterializedRows read(Iterable<Tuple2<Object, Object>> source) {
    List<RowBatch> batches = new ArrayList<>();
    for (Iterator<Tuple2<Object, Object>> rows = source.iterator(); rows.hasNext(); ) {
      Cancellation.throwIfInterrupted();
      batches.add(RowBatch.read(rows, RowBatch.TARGET_SIZE));
    }
    return new MaterializedRows(batches);
  }

  MaterializedRows mapEagerly(Function<RowBatch, RowBatch> function) {
    return isEmpty()
        ? this
        : batches.length == 1 ? of(function.apply(batches[0])) : mapBatches(function).materialize();
  }

  /** The first row, if there is one. */
  public MaterializedRows first() {
    return isEmpty() ? this : of(batches[0].slice(0, 1));
  }

  public boolean isEmpty() {
    return rowCount == 0;
  }

  @Override
  public long size() {
    return rowCount;
  }

  /** A function of each row's key and value, in order. */
  public <K, V, R> List<R> mapRows(BiFunction<K, V, R> function) {
    List<R> rows = new ArrayList<>(Math.toIntExact(size()));
    this.<K, V>forEachRow((key, value) -> rows.add(function.apply(key, value)));
    return rows;
  }

  public <K, V> void forEachRow(BiConsumer<K, V> action) {
    for (RowBatch batch : batches) {
      for (int row = 0; row < batch.size(); row++) {
        action.accept(
            Casts.uncheckedCast(batch.keys().get(row)),
            Casts.uncheckedCast(batch.values().get(row)));
      }
    }
  }

  /** All the rows in one batch. */
  public RowBatch toBatch() {
    if (batches.length <= 1) {
      return isEmpty() ? RowBatch.createWithCapacity(0) : batches[0];
    }
    RowBatch all = batches[0].emptyLike(Math.toIntExact(size()));
    forEach(
        batch -> all.addAll(batch, IntStream.range(0, batch.size()).toArray(), 0, batch.size()));
    return all;
  }

  @Override
  public void forEach(Consumer<RowBatch> sink) {
    for (RowBatch batch : batches) {
      sink.accept(batch);
    }
  }

  @Override
  public MaterializedRows materialize() {
    return this;
  }
}
