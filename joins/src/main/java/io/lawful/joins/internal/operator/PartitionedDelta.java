package io.lawful.joins.internal.operator;

import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A change in partitions. Where they are not by key, they are consecutive parts of it. */
public final class PartitionedDelta {
  public static final PartitionedDelta NONE = new PartitionedDelta(new Delta[0]);

  /** Has a bit for each partition that is not empty. */
  final int mask;

  final long deletedRowCount;
  final long insertedRowCount;
  // The change of partition firstPartition + i, or null for none.
  private final @Nullable Delta[] partitions;
  private final int firstPartition;

  /** Takes over the array, in which null stands for no change. */
  PartitionedDelta(@Nullable Delta[] partitions) {
    this(partitions, 0);
  }

  private PartitionedDelta(@Nullable Delta[] partitions, int firstPartition) {
    this.partitions = partitions;
    this.firstPartition = firstPartition;
    int nonEmpty = 0;
    long deleted = 0;
    long inserted = 0;
    for (int partition = 0; partition < partitions.length; partition++) {
      Delta change = partitions[partition];
      if (change != null && !change.isEmpty()) {
        nonEmpty |= 1 << partition;
        deleted += change.deleted().size();
        inserted += change.inserted().size();
      }
    }
    mask = nonEmpty << firstPartition;
    deletedRowCount = deleted;
    insertedRowCount = inserted;
  }

  /** All of a change in partition 0. */
  public static PartitionedDelta of(Delta change) {
    return of(0, change);
  }

  static PartitionedDelta of(int partition, Delta change) {
    return change.isEmpty() ? NONE : new PartitionedDelta(new Delta[] {change}, partition);
  }

  /** Inserts in consecutive parts, which threads can transform in parallel. */
  public static PartitionedDelta ofInserts(MaterializedRows rows, int partitionCount) {
    List<RowBatch> batches = rows.batches();
    Delta[] parts = new Delta[Math.min(partitionCount, batches.size())];
    Arrays.setAll(
        parts,
        part ->
            Delta.inserting(
                new MaterializedRows(
                    batches.subList(
                        batches.size() * part / parts.length,
                        batches.size() * (part + 1) / parts.length))));
    return new PartitionedDelta(parts);
  }

  long getRowCount() {
    return deletedRowCount + insertedRowCount;
  }

  Delta get(int partition) {
    Delta change =
        partition < Integer.SIZE && (mask >>> partition & 1) == 1
            ? partitions[partition - firstPartition]
            : null;
    return change == null ? Delta.NONE : change;
  }

  /** All partitions, in order. */
  public Delta concat() {
    if (Integer.bitCount(mask) <= 1) {
      return get(Integer.numberOfTrailingZeros(mask));
    }
    return Delta.concat(IntStream.range(0, partitions.length).mapToObj(this::get).toList());
  }
}
