package io.lawful.joins.internal.state;

import io.lawful.joins.internal.data.RowIndex;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.Map;

/**
 * One index for each node whose rows are looked up by key, however many joins and views read it.
 */
public final class IndexRegistry {
  private final int partitionCount;
  private final Map<PhysicalNode, PartitionedState<TransactionalRowIndex>> indexes =
      new HashMap<>();

  IndexRegistry(int partitionCount) {
    this.partitionCount = partitionCount;
  }

  /** A node's index. It must be requested before the node's dataflow is built. */
  public PartitionedState<TransactionalRowIndex> require(PhysicalNode node) {
    RowIndex.Layout layout =
        partitionCount == 1 ? RowIndex.Layout.EXACT : RowIndex.Layout.PARTITION;
    return indexes.computeIfAbsent(
        node, _ -> new PartitionedState<>(partitionCount, _ -> new TransactionalRowIndex(layout)));
  }

  public Option<PartitionedState<TransactionalRowIndex>> find(PhysicalNode node) {
    return Option.of(indexes.get(node));
  }

  long getStateSize() {
    return indexes.values().stream().mapToLong(State::getStateSize).sum();
  }
}
