package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowIndex;
import io.vavr.control.Option;
import java.io.Serializable;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Rows that each JVM indexes once, however many partitions or rounds read them. */
final class LazyRowIndex implements Serializable {
  final MaterializedRows rows;
  private transient @Nullable RowIndex index;

  LazyRowIndex(MaterializedRows rows) {
    this.rows = rows;
  }

  synchronized RowIndex index() {
    RowIndex built = index == null ? RowIndex.of(rows) : index;
    index = built;
    return built;
  }

  JoinPartitionInput asJoinInput() {
    return new JoinPartitionInput(MaterializedRows.NONE, rows, Option.some(index()));
  }
}
