package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.operator.DeliveredChange;
import io.lawful.joins.internal.operator.EventId;
import io.lawful.joins.internal.operator.EventIds;
import io.lawful.joins.internal.operator.InputChange;
import io.lawful.joins.internal.operator.InputOperator;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.Graphs;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.state.PartitionedState;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The inputs of a circuit that is not replicated. It drops repeated events, and delays those that
 * must be in order.
 */
public final class InputTracker implements ChangeSource {
  private final boolean requiresOrder;
  private final StateStore store;
  private final Map<PhysicalNode, PartitionedState<InputOperator>> storedInputs = new HashMap<>();
  // The events after a gap, if the plan depends on arrival order.
  private final Map<EventId, Event> delayedEvents = new HashMap<>();
  private EventIds eventIds = EventIds.EMPTY;

  public InputTracker(PhysicalPlan plan, StateStore store) {
    this.store = store;
    requiresOrder = plan.dependsOnArrivalOrder();
    for (PhysicalNode node : Graphs.listPostOrder(plan.outputs(), parent -> parent.inputs)) {
      if (node.operator instanceof PhysicalOperator.InputScan(var input, boolean isStored)
          && isStored) {
        PartitionedState<TransactionalRowIndex> index = store.indexes.require(node);
        storedInputs.put(
            node,
            store.register(
                node,
                partition ->
                    InputOperator.create(input, index.get(partition), plan.mode().workload())));
      }
    }
  }

  @Override
  public PartitionedDelta initialize(PhysicalNode source, MaterializedRows rows) {
    return source.operator instanceof PhysicalOperator.InputScan scan
        ? computeChange(
            source,
            rows.batches().stream()
                .map(batch ->
                    new DeliveredChange(
                        InputChange.ofInserts(scan.input(), batch), Option.none(), eventIds))
                .toList(),
            UndoLog.NONE)
        : PartitionedDelta.ofInserts(rows, store.partitionCount);
  }

  @Override
  public Function<PhysicalNode, PartitionedDelta> accept(List<Event> events, UndoLog undo) {
    List<DeliveredChange> changes = new ArrayList<>(1);
    for (Event event : events) {
      EventId id = event.id().getOrNull();
      if (id == null) {
        deliver(event, changes);
      } else if (!eventIds.contains(id)) {
        EventIds previousIds = eventIds;
        undo.add(() -> eventIds = previousIds);
        eventIds = eventIds.add(id);
        deliverInOrder(id, event, changes, undo);
      }
    }
    return source -> computeChange(source, changes, undo);
  }

  private void deliverInOrder(
      EventId id, Event event, List<DeliveredChange> changes, UndoLog undo) {
    if (requiresOrder && eventIds.hasGapBelow(id)) {
      undo.put(delayedEvents, id, event);
      return;
    }
    deliver(event, changes);
    for (long sequence = id.sequence() + 1; !delayedEvents.isEmpty(); sequence++) {
      EventId nextId = new EventId(id.source(), sequence);
      Event next = delayedEvents.get(nextId);
      if (next == null) {
        return;
      }
      undo.put(delayedEvents, nextId, null);
      deliver(next, changes);
    }
  }

  private void deliver(Event event, List<DeliveredChange> changes) {
    for (InputChange change : event.changes()) {
      changes.add(new DeliveredChange(change, event.id(), eventIds));
    }
  }

  private PartitionedDelta computeChange(
      PhysicalNode source, List<DeliveredChange> allChanges, UndoLog undo) {
    List<DeliveredChange> changes = new ArrayList<>(0);
    for (DeliveredChange delivered : allChanges) {
      if (source.operator instanceof PhysicalOperator.InputScan scan
          && scan.input().equals(delivered.change().input())) {
        changes.add(delivered);
      }
    }
    if (changes.isEmpty()) {
      return PartitionedDelta.NONE;
    }
    PartitionedState<InputOperator> operators = storedInputs.get(source);
    return operators != null
        ? InputOperator.processAll(changes, operators, store, undo)
        : PartitionedDelta.ofInserts(
            new MaterializedRows(
                changes.stream().map(delivered -> delivered.change().rows()).toList()),
            store.partitionCount);
  }
}
