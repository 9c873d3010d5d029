package io.lawful.joins.internal.operator;

import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.KeyIndex;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.data.RowIndex;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The delta rule of a hash join. Its indexes have the rows that the step leaves alone, so the
 * deleted pairs are those of each side's deletes with the other's index and deletes, and likewise
 * for inserts. No pair is formed of rows that never coexist.
 */
public final class JoinOperator implements Operator {
  private static final RowIndex EMPTY = new RowIndex(RowIndex.Layout.PROBE);

  private final JoinKernel kernel;
  private final @Nullable TransactionalRowIndex leftIndex;
  private final @Nullable TransactionalRowIndex rightIndex;

  /** A side has an index if {@link #needsIndex} says so. */
  public JoinOperator(
      JoinKernel kernel,
      @Nullable TransactionalRowIndex leftIndex,
      @Nullable TransactionalRowIndex rightIndex) {
    this.kernel = kernel;
    this.leftIndex = leftIndex;
    this.rightIndex = rightIndex;
  }

  public static boolean needsIndex(JoinKernel kernel, JoinSide side, boolean otherSideChanges) {
    return otherSideChanges || kernel.emitsSingleRows(side.other());
  }

  /** One side during a step. Its change is indexed only on demand. */
  private static final class SideChange {
    final JoinSide side;
    final Delta change;
    final RowIndex unchangedRows;
    private final @Nullable TransactionalRowIndex index;
    private @Nullable RowIndex deletedRows;

    SideChange(JoinSide side, Delta change, @Nullable TransactionalRowIndex index) {
      this.side = side;
      this.change = change;
      this.index = index;
      unchangedRows = index == null ? EMPTY : index.getRows();
    }

    MaterializedRows getRows(boolean inserted) {
      return inserted ? change.inserted() : change.deleted();
    }

    RowIndex getIndexedRows(boolean inserted) {
      if (getRows(inserted).isEmpty()) {
        return EMPTY;
      }
      if (inserted) {
        return index == null
            ? RowIndex.of(change.inserted(), RowIndex.Layout.EXACT)
            : index.getStagedRows();
      }
      RowIndex rows =
          deletedRows == null ? RowIndex.of(change.deleted(), RowIndex.Layout.EXACT) : deletedRows;
      deletedRows = rows;
      return rows;
    }
  }

  @Override
  public Delta process(List<Delta> inputs, UndoLog undo) {
    SideChange left = new SideChange(JoinSide.LEFT, inputs.get(0), leftIndex);
    SideChange right = new SideChange(JoinSide.RIGHT, inputs.get(1), rightIndex);
    return new Delta(computeRows(left, right, false), computeRows(left, right, true));
  }

  /** The output's inserts, or its deletes. */
  private MaterializedRows computeRows(SideChange left, SideChange right, boolean inserted) {
    List<RowBatch> output = new ArrayList<>(1);
    if (kernel.kind().emitsPairs()) {
      probe(left, inserted, right.unchangedRows, output);
      probe(right, inserted, left.unchangedRows, output);
      if (!left.getRows(inserted).isEmpty() && !right.getRows(inserted).isEmpty()) {
        probe(
            rightIndex == null ? right : left,
            inserted,
            (rightIndex == null ? left : right).getIndexedRows(inserted),
            output);
      }
    }
    if (kernel.kind() != JoinKind.INNER) {
      addSingleRows(left, right, inserted, output);
      addSingleRows(right, left, inserted, output);
    }
    return output.isEmpty() ? MaterializedRows.NONE : new MaterializedRows(output);
  }

  private void probe(SideChange probing, boolean inserted, RowIndex index, List<RowBatch> output) {
    if (index.size() > 0) {
      for (RowBatch batch : probing.getRows(inserted).batches()) {
        kernel.match(probing.side, batch, index.keys().findAll(batch.keys()), index, output::add);
      }
    }
  }

  private void addSingleRows(
      SideChange own, SideChange other, boolean inserted, List<RowBatch> output) {
    if (!kernel.emitsSingleRows(own.side)) {
      return;
    }
    for (RowBatch batch : own.getRows(inserted).batches()) {
      int[] unchangedIds = other.unchangedRows.keys().findAll(batch.keys());
      int[] changedIds = other.getIndexedRows(inserted).keys().findAll(batch.keys());
      kernel.selectSingleRows(
          own.side,
          batch,
          row -> unchangedIds[row] != KeyIndex.ABSENT || changedIds[row] != KeyIndex.ABSENT,
          output::add);
    }
    // Unchanged rows enter or leave the output when their key gains its first match or loses its
    // last.
    boolean gainsMatch = inserted == (kernel.kind() == JoinKind.SEMI);
    if (own.unchangedRows.size() > 0 && !other.getRows(gainsMatch).isEmpty()) {
      Column keys = other.getIndexedRows(gainsMatch).keys().keys();
      int[] ids = own.unchangedRows.keys().findAll(keys);
      for (int row = 0; row < ids.length; row++) {
        if (ids[row] != KeyIndex.ABSENT
            && (other.unchangedRows.keys().find(keys, row) != KeyIndex.ABSENT
                || other.getIndexedRows(!gainsMatch).keys().find(keys, row) != KeyIndex.ABSENT)) {
          ids[row] = KeyIndex.ABSENT;
        }
      }
      kernel.emitSingleRows(own.side, own.unchangedRows.copyRows(ids), output::add);
    }
  }
}
