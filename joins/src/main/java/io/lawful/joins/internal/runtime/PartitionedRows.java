package io.lawful.joins.internal.runtime;

import io.lawful.algebra.instances.Integers;
import io.lawful.algebra.support.Cancellation;
import io.lawful.joins.engine.CacheScope;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.vavr.Function1;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A node's rows on an engine.
 *
 * @param size the number of rows, or an estimate of it
 * @param byKey whether each row is in the partition of its key
 */
record PartitionedRows(
    Partitions<BatchSource> parts,
    long size,
    boolean exact,
    MaterializationState state,
    boolean byKey) {
  /** From the most to the least expensive to read again. */
  enum MaterializationState {
    LAZY,
    UNCONVERTED,
    MATERIALIZED
  }

  static PartitionedRows of(LogicalOperator.Values data, Engine engine) {
    int targetCount = engine.partitionsFor(data.rowCount());
    if (engine.sharesMemory()) {
      int count = Math.min(engine.workers(), targetCount);
      List<BatchSource> parts =
          IntStream.range(0, count).mapToObj(partition -> slice(data, partition, count)).toList();
      return new PartitionedRows(
          engine.distribute(parts),
          data.rowCount(),
          true,
          MaterializationState.UNCONVERTED,
          count == 1);
    }
    RowBatch all = slice(data, 0, 1).materialize().toBatch();
    int count = Math.max(1, Math.min(targetCount, all.size()));
    List<BatchSource> parts =
        IntStream.range(0, count)
            .<BatchSource>mapToObj(partition ->
                MaterializedRows.of(
                    all.slice(
                        (int) ((long) all.size() * partition / count),
                        (int) (all.size() * (partition + 1L) / count))))
            .toList();
    return new PartitionedRows(
        engine.distribute(parts),
        data.rowCount(),
        true,
        MaterializationState.MATERIALIZED,
        count == 1);
  }

  static PartitionedRows of(MaterializedRows rows, Engine engine) {
    return of(LogicalOperator.Values.of(rows), engine);
  }

  private static BatchSource slice(LogicalOperator.Values data, int partition, int count) {
    return sink -> {
      for (long batch = (long) data.batchCount() * partition / count;
          batch < data.batchCount() * (partition + 1L) / count;
          batch++) {
        Cancellation.throwIfInterrupted();
        sink.accept(data.batch().apply((int) batch));
      }
    };
  }

  /** Rows that must be computed to be counted. */
  static PartitionedRows computed(Partitions<BatchSource> parts, long guess, boolean byKey) {
    return new PartitionedRows(
        parts, guess, false, MaterializationState.LAZY, byKey || parts.count() == 1);
  }

  /** Rows that the engine keeps, counted. */
  private static PartitionedRows ofCached(Partitions<BatchSource> parts, boolean byKey) {
    return new PartitionedRows(
        parts, countRows(parts), true, MaterializationState.MATERIALIZED, byKey);
  }

  static long countRows(Partitions<BatchSource> parts) {
    return parts.map((_, rows) -> rows.size()).reduce(Integers.longSum());
  }

  /** Whether it is known that there are no rows. */
  boolean isEmpty() {
    return exact && size == 0;
  }

  /** Whether each row is in the partition of its key, out of this many. */
  boolean isPartitionedInto(int partitionCount) {
    return byKey && parts.count() == partitionCount;
  }

  PartitionedRows mapBatches(
      Function1<RowBatch, RowBatch> function, boolean keepsKeys, boolean keepsRowCount) {
    return isEmpty()
        ? this
        : new PartitionedRows(
            parts.map((_, rows) -> rows.mapBatches(function)),
            size,
            exact && keepsRowCount,
            MaterializationState.LAZY,
            (byKey && keepsKeys) || parts.count() == 1);
  }

  /** Changes each partition's rows, and leaves their keys where they are. */
  PartitionedRows mapPartitions(Function1<BatchSource, BatchSource> task) {
    return computed(parts.map((partition, rows) -> task.apply(rows)), size, byKey);
  }

  PartitionedRows concat(PartitionedRows other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    MaterializationState greater = state.compareTo(other.state) < 0 ? state : other.state;
    return new PartitionedRows(
        parts.concat(other.parts), size + other.size, exact && other.exact, greater, false);
  }

  /** These rows, computed at most once from now on, and counted. */
  PartitionedRows materialize(CacheScope cache) {
    return state == MaterializationState.LAZY ? cacheColumns(cache) : this;
  }

  /** As {@link #materialize}, in columns. */
  PartitionedRows cacheColumns(CacheScope cache) {
    return state == MaterializationState.MATERIALIZED
        ? this
        : ofCached(cache.add(toColumns().cache()), byKey);
  }

  /** These rows, computed now, with no need of their lineage. */
  PartitionedRows checkpoint(CacheScope cache) {
    return ofCached(cache.add(toColumns().materialize()), byKey);
  }

  private Partitions<BatchSource> toColumns() {
    return parts.map((partition, rows) -> rows.materialize());
  }

  MaterializedRows collect() {
    return MaterializedRows.concat(parts.map((partition, rows) -> rows.materialize()).collect());
  }

  /** The first row that some partition has, to name in an error. */
  RowBatch sampleRow() {
    return mapPartitions(rows -> rows.materialize().first()).collect().toBatch();
  }
}
