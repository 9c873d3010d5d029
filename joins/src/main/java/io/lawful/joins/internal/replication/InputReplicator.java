package io.lawful.joins.internal.replication;

import io.lawful.algebra.support.Casts;
import io.lawful.joins.Key;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.Representations;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.operator.EventId;
import io.lawful.joins.internal.operator.EventIds;
import io.lawful.joins.internal.operator.InputChange;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.runtime.Event;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Replicas exchange their inputs' rows, and each runs the whole pipeline. */
final class InputReplicator extends Replicator {
  // Every replica tags the initial rows alike, so one that restarts does not bring back deleted
  // ones.
  private static final EventId INITIAL = new EventId("", 0);

  private final boolean reorders;
  private Map<EntryKey, ReplicatedEntry> entries = HashMap.empty();
  private Set<EntryKey> uncompactedKeys = HashSet.empty();
  private int compactionThreshold;

  /** An input's name, and a key if it is keyed or otherwise a row. */
  private record EntryKey(String input, boolean keyed, Key<Object> key) implements Serializable {
    static EntryKey of(LogicalOperator.Input input, Tuple2<Object, Object> row) {
      return new EntryKey(input.label(), input.keyed(), new Key<>(input.keyed() ? row._1() : row));
    }

    ReplicatedEntry findIn(Map<EntryKey, ReplicatedEntry> entries) {
      return entries.getOrElse(this, keyed ? KeyRegister.EMPTY : RowCopies.EMPTY);
    }
  }

  InputReplicator(PhysicalPlan plan) {
    super(plan);
    reorders = plan.mode().workload().reorders();
  }

  @Override
  public PartitionedDelta initialize(PhysicalNode source, MaterializedRows rows) {
    if (source.operator instanceof PhysicalOperator.InputScan(var input, var _)) {
      rows.forEachRow((key, value) -> {
        Tuple2<Object, Object> row = Tuple.of(key, value);
        EntryKey entryKey = EntryKey.of(input, row);
        put(
            entryKey,
            switch (entryKey.findIn(entries)) {
              case KeyRegister register -> register.write(INITIAL, false, Option.some(row));
              case RowCopies copies ->
                  copies.insert(new ChangeId(INITIAL, copies.getRowCount()), row, eventIds);
            });
      });
    }
    return fingerprint.addRows(source, rows);
  }

  @Override
  public Function<PhysicalNode, PartitionedDelta> accept(List<Event> events, UndoLog undo) {
    Map<EntryKey, ReplicatedEntry> previous = saveEntries(undo);
    java.util.Set<EntryKey> changedKeys = new java.util.LinkedHashSet<>();
    forEachNewEvent(
        events,
        true,
        undo,
        (eventId, event) -> {
          int index = 0;
          for (InputChange change : event.changes()) {
            for (int row = 0; row < change.rows().size(); row++) {
              EntryKey key = EntryKey.of(change.input(), getRow(change, row));
              put(
                  key,
                  apply(key.findIn(entries), change, row, new ChangeId(eventId, index++))
                      .compact(eventIds, name));

              changedKeys.add(key);
            }
          }
        });
    // Compaction changes no row, so it can wait until the candidates have doubled.
    if (uncompactedKeys.size() > compactionThreshold) {
      uncompactedKeys.forEach(key -> put(key, key.findIn(entries).compact(eventIds, name)));
      compactionThreshold = 2 * uncompactedKeys.size();
    }
    return computeChanges(previous, changedKeys);
  }

  private static Tuple2<Object, Object> getRow(InputChange change, int index) {
    return Tuple.of(change.rows().keys().get(index), change.rows().values().get(index));
  }

  private ReplicatedEntry apply(ReplicatedEntry entry, InputChange change, int index, ChangeId id) {
    Tuple2<Object, Object> row = getRow(change, index);
    boolean adds = !change.removals().get(index);

    if (!adds && entry.getRowCount() == 0 && !reorders && !eventIds.isOutOfOrder(id.event())) {
      throw change.createAbsenceError(index);
    }
    return switch (entry) {
      case KeyRegister register ->
          register.write(id.event(), !id.getSource().equals(name), Option.when(adds, row));
      case RowCopies copies ->
          adds
              ? copies.insert(id, row, eventIds)
              : copies.delete(id, row, eventIds, reorders, name);
    };
  }

  @Override
  Object getPayload() {
    return entries;
  }

  @Override
  Function<PhysicalNode, PartitionedDelta> mergePayload(
      Object payload, EventIds otherIds, UndoLog undo) {
    Map<EntryKey, ReplicatedEntry> previous = saveEntries(undo);
    Map<EntryKey, ReplicatedEntry> others =
        Casts.<Map<EntryKey, ReplicatedEntry>>uncheckedCast(payload);
    List<EntryKey> differingKeys =
        previous
            .keysIterator()
            .concat(others.keysIterator().filter(key -> !previous.containsKey(key)))
            .filter(key -> !key.findIn(previous).equals(key.findIn(others)))
            .toJavaList();
    differingKeys.forEach(
        key -> put(key, key.findIn(previous).merge(eventIds, key.findIn(others), otherIds)));
    return computeChanges(previous, differingKeys);
  }

  private void put(EntryKey key, ReplicatedEntry entry) {
    entries = entry.isEmpty() ? entries.remove(key) : entries.put(key, entry);
    uncompactedKeys =
        entry.awaitsCompaction() ? uncompactedKeys.add(key) : uncompactedKeys.remove(key);
  }

  private Map<EntryKey, ReplicatedEntry> saveEntries(UndoLog undo) {
    Map<EntryKey, ReplicatedEntry> previous = entries;
    Set<EntryKey> previousKeys = uncompactedKeys;
    undo.add(() -> {
      entries = previous;
      uncompactedKeys = previousKeys;
    });
    return previous;
  }

  private Function<PhysicalNode, PartitionedDelta> computeChanges(
      Map<EntryKey, ReplicatedEntry> previous, Iterable<EntryKey> keys) {
    java.util.Map<String, List<Delta>> changes = new java.util.HashMap<>();
    for (EntryKey key : keys) {
      changes
          .computeIfAbsent(key.input, _ -> new ArrayList<>())
          .add(computeChange(key.findIn(previous), key.findIn(entries)));
    }
    return source -> {
      Delta change =
          Delta.concat(
              source.operator instanceof PhysicalOperator.InputScan scan
                  ? changes.getOrDefault(scan.input().label(), List.of())
                  : List.of());
      return PartitionedDelta.of(
          new Delta(
                  MaterializedRows.of(change.deleted().toBatch()),
                  MaterializedRows.of(change.inserted().toBatch()))
              .net());
    };
  }

  private static MaterializedRows toChunks(List<Tuple2<Object, Object>> rows) {
    return MaterializedRows.of(RowBatch.read(rows.iterator(), rows.size()));
  }

  private static Delta computeChange(ReplicatedEntry before, ReplicatedEntry after) {
    Tuple2<Object, Object> row = after.findUniformRow().getOrNull();
    if (row == null || !Representations.areIdentical(row, before.findUniformRow().getOrNull())) {
      return new Delta(toChunks(before.listRows()), toChunks(after.listRows()));
    }
    int growth = after.getRowCount() - before.getRowCount();
    return new Delta(
        toChunks(Collections.nCopies(Math.max(0, -growth), row)),
        toChunks(Collections.nCopies(Math.max(0, growth), row)));
  }
}
