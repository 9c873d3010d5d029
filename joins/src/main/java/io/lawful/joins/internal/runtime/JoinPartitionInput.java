package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowIndex;
import io.vavr.control.Option;
import java.util.List;

/**
 * One side's rows in a partition. Only a row that is not replicated can be known to have no match.
 *
 * @param index of all the rows, if it is shared by the partitions
 */
record JoinPartitionInput(
    BatchSource uniqueRows, BatchSource replicatedRows, Option<RowIndex> index) {
  static JoinPartitionInput of(BatchSource uniqueRows) {
    return new JoinPartitionInput(uniqueRows, MaterializedRows.NONE, Option.none());
  }

  long size() {
    return uniqueRows.size() + replicatedRows.size();
  }

  JoinPartitionInput materialize() {
    return new JoinPartitionInput(uniqueRows.materialize(), replicatedRows.materialize(), index);
  }

  MaterializedRows all() {
    return MaterializedRows.concat(List.of(uniqueRows.materialize(), replicatedRows.materialize()));
  }
}
