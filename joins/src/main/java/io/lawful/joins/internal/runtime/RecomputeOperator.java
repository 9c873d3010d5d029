package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowIndex;
import io.lawful.joins.internal.operator.Operator;
import io.lawful.joins.internal.plan.ExecutionOptions;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.state.State;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import java.util.List;

/** Stores a loop's inputs and runs it again at each change, where its laws allow nothing better. */
final class RecomputeOperator implements Operator {
  private final PhysicalNode loop;
  private final ExecutionOptions options;
  private final List<TransactionalRowIndex> inputs;
  private MaterializedRows result = MaterializedRows.NONE;

  RecomputeOperator(PhysicalNode loop, ExecutionOptions options) {
    this.loop = loop;
    this.options = options;
    inputs =
        loop.getDependencies()
            .map(_ -> new TransactionalRowIndex(RowIndex.Layout.EXACT))
            .toJavaList();
  }

  @Override
  public Delta process(List<Delta> changes, UndoLog undo) {
    List<Delta> netChanges = changes.stream().map(Delta::net).toList();
    if (netChanges.stream().allMatch(Delta::isEmpty)) {
      return Delta.NONE;
    }
    for (int index = 0; index < inputs.size(); index++) {
      inputs.get(index).apply(netChanges.get(index), undo);
    }
    MaterializedRows before = result;
    undo.add(() -> result = before);
    result =
        BatchExecutor.run(
            loop, options, inputs.stream().map(input -> input.getRows().copyRows()).toList());
    return new Delta(before, result).net();
  }

  @Override
  public long getStateSize() {
    return result.size() + inputs.stream().mapToLong(State::getStateSize).sum();
  }
}
