package io.lawful.joins.internal.operator;

import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowIndex;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Buffers the rows of an operator that is not monotone, until its input ends or they are final. */
public final class BarrierOperator implements Operator {
  private final Predicate<Object> isFinal;
  private final BooleanSupplier hasEnded;
  private TransactionalRowIndex buffer = new TransactionalRowIndex(RowIndex.Layout.EXACT);

  public BarrierOperator(Predicate<Object> isFinal, BooleanSupplier hasEnded) {
    this.isFinal = isFinal;
    this.hasEnded = hasEnded;
  }

  @Override
  public Delta process(List<Delta> inputs, UndoLog undo) {
    MaterializedRows inserted = inputs.getFirst().inserted();
    buffer.apply(new Delta(inputs.getFirst().deleted(), filterByFinality(inserted, false)), undo);
    if (!hasEnded.getAsBoolean()) {
      return Delta.inserting(filterByFinality(inserted, true));
    }
    MaterializedRows remaining = buffer.getRows().copyRows();
    buffer = new TransactionalRowIndex(RowIndex.Layout.EXACT);
    return Delta.inserting(
        MaterializedRows.concat(List.of(filterByFinality(inserted, true), remaining)));
  }

  @Override
  public boolean runsWhenIdle() {
    return true;
  }

  private MaterializedRows filterByFinality(MaterializedRows rows, boolean expected) {
    return rows.mapBatches(
            batch -> batch.filter(row -> isFinal.test(batch.values().get(row)) == expected))
        .materialize();
  }
}
