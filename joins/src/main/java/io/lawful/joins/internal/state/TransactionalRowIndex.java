package io.lawful.joins.internal.state;

import io.lawful.algebra.support.ValueFormatter;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.data.RowIndex;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An index of one partition of a node's rows, whose changes can be rolled back. A change is applied
 * in two phases: its deletes at once, and its inserts after all operators have run. So every reader
 * sees exactly the rows that the change leaves alone.
 */
public final class TransactionalRowIndex implements State {
  private final RowIndex.Layout layout;
  private RowIndex index;
  private MaterializedRows stagedRows = MaterializedRows.NONE;
  private @Nullable RowIndex stagedIndex;

  public TransactionalRowIndex(RowIndex.Layout layout) {
    this.layout = layout;
    index = new RowIndex(layout);
  }

  /** The rows, without the staged inserts. Only this class changes them. */
  public RowIndex getRows() {
    return index;
  }

  /** The staged inserts. If there are no other rows, this index is adopted. */
  public RowIndex getStagedRows() {
    RowIndex staged = stagedIndex == null ? RowIndex.of(stagedRows, layout) : stagedIndex;
    stagedIndex = staged;
    return staged;
  }

  /** Applies both phases of a change. */
  public void apply(Delta change, UndoLog undo) {
    stage(change, undo);
    applyStaged(undo);
  }

  /** The first phase. Returns the change with its deleted rows as they were stored. */
  public Delta stage(Delta change, UndoLog undo) {
    if (change.deleted().isEmpty()) {
      stageInserts(change.inserted(), undo);
      return change;
    }
    RowBatch removed =
        beginRemoval(
            change.deleted().batches().getFirst(), Math.toIntExact(change.deleted().size()), undo);
    for (RowBatch rows : change.deleted().batches()) {
      int[] ids = index.findAndPrefetch(rows.keys());
      for (int row = 0; row < ids.length; row++) {
        if (!remove(ids[row], rows, row, RowIndex.Match.IDENTICAL, removed, undo)
            && !remove(ids[row], rows, row, RowIndex.Match.EQUAL, removed, undo)) {
          throw createRetractionError(rows.keys().get(row), rows.values().get(row));
        }
      }
    }
    stageInserts(change.inserted(), undo);
    return new Delta(MaterializedRows.of(removed), change.inserted());
  }

  /** An empty batch for the rows that will be removed, which a rollback inserts again. */
  public RowBatch beginRemoval(RowBatch like, int capacity, UndoLog undo) {
    RowBatch removed = like.emptyLike(capacity);
    undo.add(() -> index.add(MaterializedRows.of(removed)));
    return removed;
  }

  /** As {@link RowIndex#remove(int, RowBatch, int, RowIndex.Match, RowBatch)}. */
  public boolean remove(
      int id, RowBatch rows, int row, RowIndex.Match match, RowBatch removed, UndoLog undo) {
    try {
      return index.remove(id, rows, row, match, removed);
    } catch (Throwable failure) {
      undo.markIrreversible();
      throw failure;
    }
  }

  /** As {@link RowIndex#removeOnlyRow}. */
  public boolean removeOnlyRow(int id, RowBatch removed, UndoLog undo) {
    try {
      return index.removeOnlyRow(id, removed);
    } catch (Throwable failure) {
      undo.markIrreversible();
      throw failure;
    }
  }

  public void stageInserts(MaterializedRows rows, UndoLog undo) {
    if (!rows.isEmpty()) {
      undo.add(this::clearStaged);
      stagedRows = rows;
      stagedIndex = null;
    }
  }

  /** The second phase. */
  public void applyStaged(UndoLog undo) {
    MaterializedRows rows = stagedRows;
    RowIndex previous = index;
    if (!rows.isEmpty() && previous.size() == 0) {
      undo.add(() -> index = previous);
      index = getStagedRows();
    } else if (!rows.isEmpty()) {
      undo.mutate(
          () -> previous.add(rows),
          () -> stage(new Delta(rows, MaterializedRows.NONE), UndoLog.NONE));
    }
    clearStaged();
    if (index.isSparse()) {
      undo.afterwards(this::compact);
    }
  }

  private void clearStaged() {
    stagedRows = MaterializedRows.NONE;
    stagedIndex = null;
  }

  private void compact() {
    if (index.isSparse()) {
      index = RowIndex.of(index.copyRows(), layout);
    }
  }

  @Override
  public long getStateSize() {
    return index.size();
  }

  public static IllegalStateException createRetractionError(Object key, Object value) {
    return new IllegalStateException(
        "Cannot retract value "
            + ValueFormatter.format(value)
            + " for key "
            + ValueFormatter.format(key)
            + ": no equal row was emitted. Functions must be deterministic, and values must have equals and hashCode");
  }
}
