package io.lawful.joins.internal.operator;

import io.lawful.algebra.plan.Workload;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.KeyPartitioner;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.state.PartitionedState;
import io.lawful.joins.internal.state.State;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One partition of a stored input. It applies a commit's changes to the input's index in order, and
 * rejects the delete of an absent row unless the insert may still arrive.
 */
public abstract sealed class InputOperator implements State
    permits MultisetInputOperator, KeyedInputOperator {
  final TransactionalRowIndex index;
  final boolean allowsReordering;
  private long evictionThreshold;

  InputOperator(TransactionalRowIndex index, boolean allowsReordering) {
    this.index = index;
    this.allowsReordering = allowsReordering;
  }

  public static InputOperator create(
      LogicalOperator.Input input, TransactionalRowIndex index, Workload workload) {
    return input.keyed()
        ? new KeyedInputOperator(index, workload.reorders())
        : new MultisetInputOperator(index, workload.reorders());
  }

  /** Routes changes to their keys' partitions, and stages them there. */
  public static PartitionedDelta processAll(
      List<DeliveredChange> changes,
      PartitionedState<InputOperator> operators,
      StateStore store,
      UndoLog undo) {

    int commonPartition =
        changes.size() == 1
            ? KeyPartitioner.findCommonPartition(changes.getFirst().change().rows().keys())
            : -1;
    if (commonPartition >= 0) {
      return PartitionedDelta.of(
          commonPartition, operators.get(commonPartition).process(changes, undo));
    }
    List<List<Supplier<DeliveredChange>>> byPartition =
        Stream.<List<Supplier<DeliveredChange>>>generate(ArrayList::new)
            .limit(store.partitionCount)
            .toList();
    long rowCount = 0;
    for (DeliveredChange delivered : changes) {
      rowCount += delivered.change().rows().size();
      KeyPartitioner.groupByPartition(
          delivered.change().rows().keys(),
          (partition, selected, from, to) ->
              byPartition
                  .get(partition)
                  .add(() ->
                      new DeliveredChange(
                          delivered.change().gather(selected, from, to),
                          delivered.id(),
                          delivered.receivedIds())));
    }
    int mask =
        IntStream.range(0, store.partitionCount)
            .map(partition -> byPartition.get(partition).isEmpty() ? 0 : 1 << partition)
            .sum();
    return Dataflow.mapPartitions(
        store,
        mask,
        rowCount,
        undo,
        (partition, log) ->
            operators
                .get(partition)
                .process(byPartition.get(partition).stream().map(Supplier::get).toList(), log));
  }

  private Delta process(List<DeliveredChange> changes, UndoLog undo) {
    RowBatch first = changes.getFirst().change().rows();
    RowBatch removed = index.beginRemoval(first, first.size(), undo);
    MaterializedRows inserted = applyRemovals(changes, removed, undo);
    index.stageInserts(inserted, undo);
    // Expired entries match nothing, so it is enough to evict them when their number has doubled.
    if (getStateSize() > evictionThreshold) {
      undo.afterCommit(() -> {
        evictExpiredEntries(changes.getLast().receivedIds());
        evictionThreshold = 2 * getStateSize();
      });
    }

    return new Delta(MaterializedRows.of(removed), inserted);
  }

  /**
   * Moves the rows that the changes delete or replace from the index to {@code removed}, and
   * returns the net inserts.
   */
  abstract MaterializedRows applyRemovals(
      List<DeliveredChange> changes, RowBatch removed, UndoLog undo);

  /** Drops what was kept only for events that have now arrived. */
  abstract void evictExpiredEntries(EventIds receivedIds);

  final void requireMayBeEarly(DeliveredChange delivered, int row) {
    if (!allowsReordering && !delivered.id().exists(delivered.receivedIds()::isOutOfOrder)) {
      throw delivered.change().createAbsenceError(row);
    }
  }
}
