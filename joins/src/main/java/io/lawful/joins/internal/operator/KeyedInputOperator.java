package io.lawful.joins.internal.operator;

import io.lawful.joins.Key;
import io.lawful.joins.internal.data.KeyIndex;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.Tuple;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An input that takes puts and removals by key. */
final class KeyedInputOperator extends InputOperator {
  // A source's latest change to a key, while an earlier one may still arrive.
  private final Map<Key<?>, EventId> latestChanges = new HashMap<>();

  KeyedInputOperator(TransactionalRowIndex index, boolean allowsReordering) {
    super(index, allowsReordering);
  }

  @Override
  MaterializedRows applyRemovals(List<DeliveredChange> changes, RowBatch removed, UndoLog undo) {
    // The puts of this commit, and the position among them of each key's latest, if no removal
    // followed it.
    RowBatch puts = RowBatch.createWithCapacity(changes.getFirst().change().rows().size());
    BitSet superseded = new BitSet(0);
    KeyIndex changedKeys = new KeyIndex();
    IntArrayList latestPuts = new IntArrayList();
    for (DeliveredChange delivered : changes) {
      RowBatch rows = delivered.change().rows();
      int[] storedIds = index.getRows().findAndPrefetch(rows.keys());
      int[] changedIds = changedKeys.addAll(rows.keys());
      while (latestPuts.size() < changedKeys.size()) {
        latestPuts.add(-1);
      }
      for (int row = 0; row < rows.size(); row++) {
        if (delivered.id().isEmpty() || recordIfLatest(rows.keys().get(row), delivered, undo)) {
          boolean isRemoval = delivered.change().removals().get(row);
          int previousPut = latestPuts.set(changedIds[row], isRemoval ? -1 : puts.size());
          if (previousPut >= 0) {
            superseded.set(previousPut);
          } else if (!index.removeOnlyRow(storedIds[row], removed, undo) && isRemoval) {
            requireMayBeEarly(delivered, row);
          }
          if (!isRemoval) {
            puts.add(rows, row);
          }
        }
      }
    }
    return MaterializedRows.of(puts.filter(row -> !superseded.get(row)));
  }

  /** Whether the source has made no later change to a key. */
  private boolean recordIfLatest(Object key, DeliveredChange delivered, UndoLog undo) {
    EventId id = delivered.id().get();
    Key<?> sourceKey = new Key<>(Tuple.of(id.source(), key));
    EventId latest = latestChanges.isEmpty() ? null : latestChanges.get(sourceKey);
    if (latest != null && latest.sequence() > id.sequence()) {
      return false;
    }
    if (delivered.receivedIds().hasGapBelow(id)) {
      undo.put(latestChanges, sourceKey, id);
    }
    return true;
  }

  @Override
  void evictExpiredEntries(EventIds receivedIds) {
    latestChanges.values().removeIf(id -> !receivedIds.hasGapBelow(id));
  }

  @Override
  public long getStateSize() {
    return latestChanges.size();
  }
}
