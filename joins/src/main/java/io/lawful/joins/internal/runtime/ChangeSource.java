package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.state.UndoLog;
import java.util.List;
import java.util.function.Function;

/** Turns events into the changes of a plan's source nodes. */
public interface ChangeSource {
  /** Whether this supplies a node's changes, although the node is no input. */
  default boolean supplies(PhysicalNode node) {
    return false;
  }

  /** Receives a source's initial rows, and returns its first change. */
  PartitionedDelta initialize(PhysicalNode source, MaterializedRows rows);

  /** The change of each source, which is requested once. */
  Function<PhysicalNode, PartitionedDelta> accept(List<Event> events, UndoLog undo);
}
