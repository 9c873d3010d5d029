package io.lawful.joins.internal.runtime;

import io.lawful.joins.internal.data.Column;
import io.lawful.joins.internal.data.KeyPartitioner;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.operator.Dataflow;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.OperatorStatistics;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.state.PartitionedState;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Function;

/**
 * Applies events to a plan, and stores the rows of its outputs. The caller holds the store's lock.
 */
public final class CircuitExecutor {
  private final EventValidator validator;
  private final ChangeSource source;
  private final Dataflow dataflow;
  private final List<PartitionedState<TransactionalRowIndex>> views;

  /** Computes the outputs for the inputs' initial rows. */
  public CircuitExecutor(PhysicalPlan plan, StateStore store, ChangeSource source) {
    this.source = source;
    validator = EventValidator.of(plan);
    views = plan.outputs().map(store.indexes::require).toJavaList();
    DataflowBuilder builder = new DataflowBuilder(plan.options(), store);
    dataflow = builder.build(plan.outputs(), source::supplies);
    builder.load(dataflow, source::initialize).recordStatistics();
  }

  /** The change of each source that some events cause. */
  public Function<PhysicalNode, PartitionedDelta> accept(List<Event> events, UndoLog undo) {
    validator.validate(events);
    return source.accept(events, undo);
  }

  public Dataflow.Changes propagate(
      Function<PhysicalNode, PartitionedDelta> sourceChanges, UndoLog undo) {
    return dataflow.step(index -> sourceChanges.apply(dataflow.sources.get(index)), undo);
  }

  public List<Object> findValues(int view, Object key) {
    Column keys = RowBatch.row(key, true).keys();
    return views
        .get(view)
        .get(dataflow.store.partitionCount == 1 ? 0 : KeyPartitioner.getPartition(keys, 0))
        .getRows()
        .findValues(keys, 0);
  }

  public MaterializedRows copyRows(int view) {
    return MaterializedRows.concat(
        views.get(view).listExisting().stream().map(index -> index.getRows().copyRows()).toList());
  }

  public Option<OperatorStatistics> findStatistics(PhysicalNode node) {
    return dataflow.findStatistics(node);
  }
}
