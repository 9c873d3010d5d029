package io.lawful.joins.internal.runtime;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.support.TieException;
import io.lawful.joins.StreamProperty;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchKernels;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.HashAggregator;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.OperatorErrors;
import io.lawful.joins.internal.data.PartialAggregation;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.plan.AggregateSpec;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.vavr.Function1;
import java.util.Comparator;
import java.util.List;

/** Aggregates and sorts, shuffling only rows that are not yet where their key belongs. */
record AggregateExecutor(Engine engine, RunMetrics metrics) {

  PartitionedRows aggregate(
      PhysicalNode node, PhysicalOperator.HashAggregate aggregate, PartitionedRows input) {
    AggregateSpec spec = aggregate.spec();
    Semigroup<Object> semigroup = spec.semigroup();
    String description = node.describe();
    boolean associative =
        aggregate.strategy() != Evaluation.SEQUENTIAL_FOLD
            || spec.kind() == AggregateSpec.Kind.GROUP;
    PartitionedRows rows = input;
    if (spec.order().isDefined()) {
      rows =
          sort(aggregate.name(), spec.order().get(), rows)
              .mapBatches(OperatorErrors.wrap(spec.prepare(), description), true, false);
    } else {
      boolean oneKey = node.input().is(StreamProperty.ONE_KEY);
      if (associative && oneKey) {
        rows =
            rows.mapBatches(
                OperatorErrors.wrap(batch -> reduceBatch(batch, semigroup), description),
                true,
                false);
      }
      if (associative && !rows.byKey() && spec.kind() != AggregateSpec.Kind.GROUP) {
        rows =
            rows.mapPartitions(partition ->
                sink ->
                    OperatorErrors.<BatchSource, Boolean>wrap(
                            source -> {
                              PartialAggregation.combine(source, semigroup).forEach(sink);
                              return true;
                            },
                            description)
                        .apply(partition));
      }
      rows =
          shuffle(aggregate.name(), rows, oneKey && !rows.byKey() ? 1 : selectPartitionCount(rows));
      rows = oneKey ? PartitionedRows.computed(rows.parts(), 1, true) : rows;
    }
    Function1<BatchSource, RowBatch> computeTotals =
        OperatorErrors.wrap(
            source -> HashAggregator.of(source, semigroup, associative), description);
    PartitionedRows totals =
        node.input().is(StreamProperty.BATCHED)
            ? rows.mapBatches(batch -> computeTotals.apply(MaterializedRows.of(batch)), true, false)
            : rows.mapPartitions(partition -> sink -> sink.accept(computeTotals.apply(partition)));
    return spec.threshold().isEmpty()
        ? totals
        : totals.mapBatches(
            BatchKernels.flatMap((_, total) -> spec.computeResult(total)), true, false);
  }

  private static RowBatch reduceBatch(RowBatch batch, Semigroup<Object> semigroup) {
    try {
      return RowBatch.of(
          batch.keys().gather(new int[1], 1),
          Column.repeating(BatchKernels.reduce(batch.values(), semigroup), 1));
    } catch (ArithmeticException | TieException _) {
      // The final total may exist although this partial one does not.
      return batch;
    }
  }

  PartitionedRows sort(String name, Comparator<Object> order, PartitionedRows input) {
    return shuffle(name, input, selectPartitionCount(input))
        .mapPartitions(rows -> sink -> sink.accept(BatchKernels.sorted(rows.materialize(), order)));
  }

  private int selectPartitionCount(PartitionedRows rows) {
    return rows.byKey() ? rows.parts().count() : engine.partitionsFor(rows.size());
  }

  /** Rows in the partitions of their keys, out of this many. */
  PartitionedRows shuffle(String name, PartitionedRows rows, int count) {
    Partitions<BatchSource> partitionCount =
        rows.isPartitionedInto(count) ? rows.parts() : Shuffle.byKey(rows, count);
    metrics.record(
        name,
        rows.isPartitionedInto(count) ? List.of() : List.of(partitionCount),
        List.of(partitionCount),
        BatchSource::size);
    return PartitionedRows.computed(partitionCount, rows.size(), true);
  }
}
