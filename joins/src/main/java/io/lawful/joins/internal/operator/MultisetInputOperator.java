package io.lawful.joins.internal.operator;

import io.lawful.joins.Key;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.data.RowIndex;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.Tuple;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/** An input that takes inserts and deletes. */
final class MultisetInputOperator extends InputOperator {
  // The deletes that arrived before their inserts, by row.
  private final Map<Key<?>, io.vavr.collection.List<Option<EventId>>> pendingDeletes =
      new HashMap<>();

  MultisetInputOperator(TransactionalRowIndex index, boolean allowsReordering) {
    super(index, allowsReordering);
  }

  /**
   * The inserts of the current commit, which are indexed only once a delete has missed the stored
   * rows.
   */
  private static final class Inserts {
    private RowBatch rows;
    private @Nullable RowIndex indexedRows;

    Inserts(int capacity) {
      rows = RowBatch.createWithCapacity(capacity);
    }

    RowIndex indexAll() {
      RowIndex all = indexedRows == null ? new RowIndex(RowIndex.Layout.EXACT) : indexedRows;
      all.add(MaterializedRows.of(rows));
      indexedRows = all;
      rows = RowBatch.createWithCapacity(0);
      return all;
    }

    MaterializedRows toRows() {
      return indexedRows == null ? MaterializedRows.of(rows) : indexAll().copyRows();
    }
  }

  @Override
  MaterializedRows applyRemovals(List<DeliveredChange> changes, RowBatch removed, UndoLog undo) {
    InputChange first = changes.getFirst().change();
    if (changes.size() == 1 && first.removals().isEmpty() && pendingDeletes.isEmpty()) {
      return MaterializedRows.of(first.rows());
    }
    Inserts inserts = new Inserts(first.rows().size());
    for (DeliveredChange delivered : changes) {
      RowBatch rows = delivered.change().rows();
      int[] ids = index.getRows().findAndPrefetch(rows.keys());
      for (int row = 0; row < ids.length; row++) {
        if (!delivered.change().removals().get(row)) {
          if (pendingDeletes.isEmpty()
              || !cancelPendingDelete(createRowKey(rows, row), delivered.id(), undo)) {
            inserts.rows.add(rows, row);
          }
        } else if (!index.remove(ids[row], rows, row, RowIndex.Match.IDENTICAL, removed, undo)
            && !inserts.indexAll().remove(rows, row, RowIndex.Match.IDENTICAL)
            && !index.remove(ids[row], rows, row, RowIndex.Match.EQUAL, removed, undo)
            && !inserts.indexAll().remove(rows, row, RowIndex.Match.EQUAL)) {
          addPendingDelete(delivered, row, undo);
        }
      }
    }
    return inserts.toRows();
  }

  private void addPendingDelete(DeliveredChange delivered, int row, UndoLog undo) {
    requireMayBeEarly(delivered, row);
    Key<?> key = createRowKey(delivered.change().rows(), row);
    // A later delete may have taken this one's row, so this one waits for that one's insert.
    undo.put(
        pendingDeletes,
        key,
        pendingDeletes
            .getOrDefault(key, io.vavr.collection.List.empty())
            .prepend(delivered.id().map(delivered.receivedIds()::findLatest)));
  }

  private boolean cancelPendingDelete(Key<?> row, Option<EventId> insertId, UndoLog undo) {
    io.vavr.collection.List<Option<EventId>> deleteIds =
        pendingDeletes.getOrDefault(row, io.vavr.collection.List.empty());
    // The earliest eligible delete, because a later one is eligible for more inserts.
    Option<Option<EventId>> cancelled =
        deleteIds
            .filter(deleteId -> mayHaveOvertaken(deleteId, insertId))
            .minBy((Option<EventId> deleteId) ->
                deleteId.map(EventId::sequence).getOrElse(Long.MAX_VALUE));
    cancelled.forEach(deleteId ->
        undo.put(pendingDeletes, row, deleteIds.size() == 1 ? null : deleteIds.remove(deleteId)));
    return cancelled.isDefined();
  }

  private boolean mayHaveOvertaken(Option<EventId> deleteId, Option<EventId> insertId) {
    boolean sameSource =
        deleteId.isDefined() && deleteId.map(EventId::source).equals(insertId.map(EventId::source));
    return sameSource ? insertId.get().sequence() < deleteId.get().sequence() : allowsReordering;
  }

  private static Key<?> createRowKey(RowBatch rows, int row) {
    return new Key<>(Tuple.of(rows.keys().get(row), rows.values().get(row)));
  }

  @Override
  void evictExpiredEntries(EventIds receivedIds) {
    if (!allowsReordering) {
      pendingDeletes.replaceAll((_, ids) -> ids.filter(id -> id.exists(receivedIds::hasGapBelow)));
      pendingDeletes.values().removeIf(io.vavr.collection.List::isEmpty);
    }
  }

  @Override
  public long getStateSize() {
    return pendingDeletes.size();
  }
}
