package io.lawful.joins.internal.operator;

import io.lawful.algebra.support.TieException;
import io.lawful.joins.Key;
import io.lawful.joins.StreamProperty;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.KeyIndex;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.Representations;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.plan.AggregateSpec;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.control.Option;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Keeps each key's total, and replaces its row when that changes. */
public final class AggregateOperator implements Operator {
  private final AggregateSpec spec;
  private final Group emptyGroup;
  private final boolean isPartition;
  private final BooleanSupplier inputIsFinal;
  private KeyIndex keys;
  // By id. A free id has null.
  private List<@Nullable Group> groups = new ArrayList<>();
  // The position of an id's update in the current step, if the update at that position has the id.
  private int[] updatePositions = new int[0];
  // The keys whose totals overflow or tie now, but may not at the end of the stream.
  private final Map<Key<Object>, RuntimeException> deferredFailures = new HashMap<>();

  /** The result is stored as it was emitted, since that is what must be retracted. */
  private record Group(AggregateState state, long rowCount, Option<Object> result) {}

  /** One key's change in a step. */
  private static final class Update {
    final int id;
    final Group before;
    List<Object> removed = List.of();
    List<Object> added = List.of();
    @Nullable Column firstAddedKey;

    Update(int id, Group before) {
      this.id = id;
      this.before = before;
    }
  }

  public AggregateOperator(
      PhysicalNode node,
      PhysicalOperator.HashAggregate aggregate,
      boolean isPartition,
      BooleanSupplier inputIsFinal) {
    this.isPartition = isPartition;
    this.inputIsFinal = inputIsFinal;
    spec = aggregate.spec();
    keys = new KeyIndex(isPartition);
    emptyGroup =
        new Group(
            AggregateState.createEmpty(aggregate, node.input().is(StreamProperty.MONOTONE)),
            0,
            Option.none());
  }

  @Override
  public boolean runsWhenIdle() {
    return !deferredFailures.isEmpty();
  }

  @Override
  public long getStateSize() {
    return keys.size();
  }

  @Override
  public Delta process(List<Delta> inputs, UndoLog undo) {
    List<Update> updates = new ArrayList<>(2);
    undo.add(() -> updates.forEach(update -> groups.set(update.id, update.before)));
    try {
      collectUpdates(inputs.getFirst().deleted(), false, updates, undo);
      collectUpdates(inputs.getFirst().inserted(), true, updates, undo);
      RowBatch deleted = RowBatch.createWithCapacity(updates.size());
      RowBatch inserted = RowBatch.createWithCapacity(updates.size());
      for (Update update : updates) {
        apply(update, deleted, inserted, undo);
      }
      if (!deferredFailures.isEmpty() && inputIsFinal.getAsBoolean()) {
        throw deferredFailures.values().iterator().next();
      }
      return new Delta(MaterializedRows.of(deleted), MaterializedRows.of(inserted));
    } finally {
      undo.afterwards(() -> removeEmptyGroups(updates));
    }
  }

  private void collectUpdates(
      MaterializedRows rows, boolean inserted, List<Update> updates, UndoLog undo) {
    for (RowBatch batch : rows.batches()) {
      try {
        int[] ids = keys.addAll(batch.keys());
        boolean keysMayDiffer = inserted && !batch.keys().isFlat();
        for (int row = 0; row < ids.length; row++) {
          Update update = getUpdate(ids[row], updates);
          if (keysMayDiffer && update.added.isEmpty()) {
            update.firstAddedKey = batch.keys().gather(new int[] {row}, 1);
          }
          if (inserted) {
            update.added = append(update.added, batch.values().get(row));
          } else {
            update.removed = append(update.removed, batch.values().get(row));
          }
        }
      } catch (Throwable failure) {
        undo.markIrreversible();
        throw failure;
      }
    }
  }

  /** A list of one value is immutable, which is the cheapest for a small commit. */
  private static List<Object> append(List<Object> values, Object value) {
    if (values.isEmpty()) {
      return List.of(value);
    }
    List<Object> all = values.size() == 1 ? new ArrayList<>(values) : values;
    all.add(value);
    return all;
  }

  private Update getUpdate(int id, List<Update> updates) {
    while (groups.size() <= id) {
      groups.add(null);
    }
    updatePositions = IntArrays.grow(updatePositions, id + 1);
    if (updatePositions[id] >= updates.size() || updates.get(updatePositions[id]).id != id) {
      Group group = groups.get(id);
      updatePositions[id] = updates.size();
      updates.add(new Update(id, group == null ? emptyGroup : group));
    }
    return updates.get(updatePositions[id]);
  }

  private void apply(Update update, RowBatch deleted, RowBatch inserted, UndoLog undo) {
    Group before = update.before;
    Column storedKeys = keys.keys();
    Object key = storedKeys.get(update.id);
    AggregateState state = before.state.update(key, update.removed, update.added);
    Option<Object> result = computeResult(state, key, before.result);
    long remainingRowCount = before.rowCount - update.removed.size();
    // Equal keys may differ in a field. A group keeps its key until all of its rows are replaced.
    Column newKey =
        remainingRowCount > 0
                || update.firstAddedKey == null
                || storedKeys.isIdenticalAt(update.id, update.firstAddedKey, 0)
            ? null
            : update.firstAddedKey;
    if (newKey == null
        && Representations.areIdentical(result.getOrNull(), before.result.getOrNull())) {
      result = before.result;
    } else {
      emit(deleted, update.id, before.result);
      if (newKey != null) {
        undo.add(() -> storedKeys.set(update.id, key));
        storedKeys.set(update.id, newKey, 0);
      }
      emit(inserted, update.id, result);
    }
    groups.set(update.id, new Group(state, remainingRowCount + update.added.size(), result));
  }

  private Option<Object> computeResult(AggregateState state, Object key, Option<Object> previous) {
    Option<Object> total;
    try {
      total = state.computeTotal();
    } catch (ArithmeticException | TieException failure) {
      if (inputIsFinal.getAsBoolean()) {
        throw failure;
      }
      deferredFailures.put(new Key<>(key), failure);
      return previous;
    }
    if (!deferredFailures.isEmpty()) {
      deferredFailures.remove(new Key<>(key));
    }
    return total.flatMap(spec::computeResult);
  }

  private void emit(RowBatch output, int id, Option<Object> result) {
    if (result.isDefined()) {
      output.keys().add(keys.keys(), id);
      output.values().add(result.get());
    }
  }

  private void removeEmptyGroups(List<Update> updates) {
    for (Update update : updates) {
      Group group = groups.get(update.id);
      if (group == null || group.rowCount == 0) {
        groups.set(update.id, null);
        keys.remove(update.id);
      }
    }
    if (keys.isSparse()) {
      compact();
    }
  }

  private void compact() {
    int[] ids = IntStream.range(0, groups.size()).filter(id -> groups.get(id) != null).toArray();
    KeyIndex compacted = new KeyIndex(isPartition);
    compacted.addAll(keys.keys().gather(ids, ids.length));
    List<@Nullable Group> remaining = new ArrayList<>();
    IntStream.of(ids).forEach(id -> remaining.add(groups.get(id)));
    keys = compacted;
    groups = remaining;
    updatePositions = new int[0];
  }
}
