package io.lawful.joins.internal.replication;

import io.lawful.algebra.plan.Evaluation;
import io.lawful.joins.internal.operator.EventId;
import io.lawful.joins.internal.operator.EventIds;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.runtime.ChangeSource;
import io.lawful.joins.internal.runtime.Event;
import io.lawful.joins.internal.state.UndoLog;
import java.io.Serializable;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/**
 * Keeps the state that replicas merge. Everything in it is tagged with the event that produced it,
 * so an event that several replicas commit counts once.
 */
public abstract sealed class Replicator implements ChangeSource
    permits AggregateReplicator, InputReplicator {
  /**
   * The source of this replica's changes that have no id. It is new after a restart, so no id is
   * reused.
   */
  final String name = UUID.randomUUID().toString();

  final PlanFingerprint fingerprint;
  EventIds eventIds = EventIds.EMPTY;
  private long localSequence;

  private record State(EventIds eventIds, Object payload) implements Serializable {}

  Replicator(PhysicalPlan plan) {
    fingerprint = new PlanFingerprint(plan);
  }

  public static Replicator of(PhysicalPlan plan) {
    return plan.root().uses(Evaluation.SHARE_INPUTS)
        ? new InputReplicator(plan)
        : new AggregateReplicator(plan);
  }

  /**
   * A hash of the operators, their functions and the initial rows, on which replicas must agree.
   */
  public final long getFingerprint() {
    return fingerprint.getHash();
  }

  /** An immutable, serializable value. */
  public final Object getState() {
    return new State(eventIds, getPayload());
  }

  /** Merges another replica's state, and returns the net change of each source. */
  public final Function<PhysicalNode, PartitionedDelta> merge(Object state, UndoLog undo) {
    State other = (State) state;
    saveIds(undo);
    Function<PhysicalNode, PartitionedDelta> changes =
        mergePayload(other.payload, other.eventIds, undo);
    eventIds = eventIds.addAll(other.eventIds);
    return changes;
  }

  /** Records each event's id and then applies it, unless it is a repeat. */
  final void forEachNewEvent(
      List<Event> events,
      boolean recordsLocalIds,
      UndoLog undo,
      java.util.function.BiConsumer<EventId, Event> apply) {
    saveIds(undo);
    for (Event event : events) {
      EventId id = event.id().getOrElse(() -> new EventId(name, ++localSequence));
      if (!eventIds.contains(id)) {
        if (event.id().isDefined() || recordsLocalIds) {
          eventIds = eventIds.add(id);
        }
        apply.accept(id, event);
      }
    }
  }

  private void saveIds(UndoLog undo) {
    EventIds previousIds = eventIds;
    long previousSequence = localSequence;
    undo.add(() -> {
      eventIds = previousIds;
      localSequence = previousSequence;
    });
  }

  abstract Object getPayload();

  /** Called before {@link #eventIds} includes {@code otherIds}. */
  abstract Function<PhysicalNode, PartitionedDelta> mergePayload(
      Object payload, EventIds otherIds, UndoLog undo);
}
