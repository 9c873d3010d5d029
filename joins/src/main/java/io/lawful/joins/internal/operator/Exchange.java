package io.lawful.joins.internal.operator;

import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.KeyPartitioner;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.UndoLog;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Moves each row of a change to the partition of its key. A key's rows stay in order. */
final class Exchange {
  private Exchange() {}

  static PartitionedDelta partitionByKey(PartitionedDelta change, StateStore store) {
    if (Integer.bitCount(change.mask) == 1) {
      Delta all = change.concat();
      int partition = findCommonPartition(all);
      return partition >= 0
          ? PartitionedDelta.of(partition, all)
          : new PartitionedDelta(split(all));
    }
    @Nullable Delta[][] bySender = new Delta[store.partitionCount][0];
    store.forEachPartition(
        change.mask,
        change.getRowCount(),
        UndoLog.NONE,
        (sender, _) -> bySender[sender] = split(change.get(sender)));
    @Nullable Delta[] byReceiver = new Delta[store.partitionCount];
    for (int receiver = 0; receiver < byReceiver.length; receiver++) {
      List<Delta> received = new ArrayList<>();
      for (@Nullable Delta[] sent : bySender) {
        Delta part = sent.length == 0 ? null : sent[receiver];
        if (part != null) {
          received.add(part);
        }
      }
      byReceiver[receiver] = received.isEmpty() ? null : Delta.concat(received);
    }
    return new PartitionedDelta(byReceiver);
  }

  private static @Nullable Delta[] split(Delta change) {
    @Nullable Delta[] parts = new Delta[KeyPartitioner.PARTITION_COUNT];

    @Nullable RowBatch[] deleted = split(change.deleted());
    @Nullable RowBatch[] inserted = split(change.inserted());
    for (int partition = 0; partition < parts.length; partition++) {
      if (deleted[partition] != null || inserted[partition] != null) {
        parts[partition] = new Delta(toRows(deleted[partition]), toRows(inserted[partition]));
      }
    }
    return parts;
  }

  /** Detects only the usual case, in which a small commit changes one key. */
  private static int findCommonPartition(Delta change) {
    List<RowBatch> deleted = change.deleted().batches();
    List<RowBatch> inserted = change.inserted().batches();
    if (deleted.size() > 1 || inserted.size() > 1) {
      return -1;
    }
    int partition =
        KeyPartitioner.findCommonPartition(
            (deleted.isEmpty() ? inserted : deleted).getFirst().keys());
    return deleted.isEmpty()
            || inserted.isEmpty()
            || partition == KeyPartitioner.findCommonPartition(inserted.getFirst().keys())
        ? partition
        : -1;
  }

  private static @Nullable RowBatch[] split(MaterializedRows rows) {
    @Nullable RowBatch[] parts = new RowBatch[KeyPartitioner.PARTITION_COUNT];
    for (RowBatch batch : rows.batches()) {
      KeyPartitioner.groupByPartition(
          batch.keys(),
          (partition, selected, from, to) -> {
            RowBatch part = parts[partition];
            if (part == null) {
              parts[partition] = batch.gather(selected, from, to);
            } else {
              part.addAll(batch, selected, from, to);
            }
          });
    }
    return parts;
  }

  private static MaterializedRows toRows(@Nullable RowBatch batch) {
    return batch == null ? MaterializedRows.NONE : MaterializedRows.of(batch);
  }
}
