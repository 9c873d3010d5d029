package io.lawful.joins.internal.runtime;

import io.lawful.joins.JoinSide;
import io.lawful.joins.StreamProperty;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.FactDictionary;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.fixpoint.SemiNaiveOperator;
import io.lawful.joins.internal.operator.AggregateOperator;
import io.lawful.joins.internal.operator.BarrierOperator;
import io.lawful.joins.internal.operator.Dataflow;
import io.lawful.joins.internal.operator.Dataflow.Implementation;
import io.lawful.joins.internal.operator.JoinOperator;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.ExecutionOptions;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.state.PartitionedState;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Creates the incremental operator of each physical one.
 *
 * @param changes whether a node's rows may change after the first step
 * @param createEndSignal tells an operator whether all of its input has arrived
 */
public record DataflowBuilder(
    ExecutionOptions options,
    StateStore store,
    Predicate<PhysicalNode> changes,
    Function<PhysicalNode, BooleanSupplier> createEndSignal) {
  /** For a plan whose every step is a complete commit. */
  public DataflowBuilder(ExecutionOptions options, StateStore store) {
    this(options, store, node -> node.is(StreamProperty.CHANGES), _ -> () -> true);
  }

  /**
   * Its sources are the inputs, the streams, the constant nodes and those that {@code isSupplied}
   * accepts.
   */
  public Dataflow build(
      io.vavr.collection.List<PhysicalNode> outputs, Predicate<PhysicalNode> isSupplied) {
    return new Dataflow(
        outputs,
        node ->
            isSupplied.test(node)
                || node.operator instanceof PhysicalOperator.InputScan
                || node.operator instanceof PhysicalOperator.StreamScan
                || !(node.is(StreamProperty.CHANGES)
                    || node.operator instanceof PhysicalOperator.Exchange),
        store,
        this::implement);
  }

  /** Runs the first step of a dataflow. What is constant is computed on the engine. */
  public Dataflow.Changes load(
      Dataflow dataflow, BiFunction<PhysicalNode, MaterializedRows, PartitionedDelta> initialize) {
    List<Option<PhysicalNode>> constants =
        dataflow.sources.stream()
            .map(node ->
                node.operator instanceof PhysicalOperator.InputScan
                    ? Option.some(node.input())
                    : Option.when(!node.is(StreamProperty.CHANGES), node))
            .toList();
    Map<PhysicalNode, MaterializedRows> rows =
        BatchExecutor.runAll(
            io.vavr.collection.List.ofAll(constants).flatMap(constant -> constant), options);
    return dataflow.step(
        source ->
            initialize.apply(
                dataflow.sources.get(source),
                constants
                    .get(source)
                    .flatMap(node -> Option.of(rows.get(node)))
                    .getOrElse(MaterializedRows.NONE)),
        UndoLog.NONE);
  }

  /** A loop whose rule has its own state, in one partition. */
  static SemiNaiveOperator createSemiNaiveOperator(
      PhysicalNode node,
      PhysicalOperator.SemiNaiveLoop loop,
      ExecutionOptions options,
      boolean live) {
    DataflowBuilder builder =
        new DataflowBuilder(
            options,
            new StateStore(1, options.engine()),
            input -> input.dependsOn(loop) || (live && input.is(StreamProperty.CHANGES)),
            _ -> () -> true);
    PhysicalNode output = node.inputs.last();
    // The rule of a set starts by turning facts into rows, and ends by turning rows into facts.
    Option<FactDictionary> dictionary =
        Option.when(
            !live && !loop.query().variable().valued() && output.dependsOn(loop),
            FactDictionary::new);
    Dataflow rule =
        new Dataflow(
            io.vavr.collection.List.of(output),
            input -> !input.dependsOn(loop) || input.inputs.isEmpty(),
            builder.store,
            ruleNode -> {
              if (dictionary.isDefined() && ruleNode.equals(output)) {
                return implementTransform(dictionary.get()::encodeRows);
              }
              return dictionary.isDefined()
                      && ruleNode.input().operator instanceof PhysicalOperator.RecursiveScan scan
                      && scan.variable().equals(loop.query().variable())
                  ? implementTransform(dictionary.get()::decodeRows)
                  : builder.implement(ruleNode);
            });
    return new SemiNaiveOperator(node, loop, rule, dictionary, options, live);
  }

  private static Implementation implementTransform(Function<RowBatch, RowBatch> function) {
    return new Implementation.Partitioned(
        _ -> (inputs, _) -> inputs.getFirst().mapBatches(function));
  }

  private Implementation implement(PhysicalNode node) {
    return switch (node.operator) {
      case PhysicalOperator.Transform transform -> implementTransform(transform.function());
      case PhysicalOperator.Concatenation _ ->
          new Implementation.Partitioned(_ -> (inputs, _) -> Delta.concat(inputs));
      case PhysicalOperator.Exchange _ -> new Implementation.Repartition();
      case PhysicalOperator.HashJoin(var _, JoinKernel kernel, var _) -> {
        Option<PartitionedState<TransactionalRowIndex>> left =
            Option.when(
                JoinOperator.needsIndex(kernel, JoinSide.LEFT, changes.test(node.inputs.last())),
                () -> store.indexes.require(node.input()));
        Option<PartitionedState<TransactionalRowIndex>> right =
            Option.when(
                JoinOperator.needsIndex(kernel, JoinSide.RIGHT, changes.test(node.input())),
                () -> store.indexes.require(node.inputs.last()));
        yield new Implementation.Partitioned(partition ->
            new JoinOperator(
                kernel,
                left.isEmpty() ? null : left.get().get(partition),
                right.isEmpty() ? null : right.get().get(partition)));
      }
      case PhysicalOperator.HashAggregate aggregate ->
          new Implementation.Partitioned(_ ->
              new AggregateOperator(
                  node, aggregate, store.partitionCount > 1, createEndSignal.apply(node)));
      case PhysicalOperator.Barrier barrier ->
          new Implementation.Singleton(
              new BarrierOperator(barrier.isFinal(), createEndSignal.apply(node)));
      case PhysicalOperator.SemiNaiveLoop loop ->
          new Implementation.Singleton(createSemiNaiveOperator(node, loop, options, true));
      case PhysicalOperator.NaiveLoop _ ->
          new Implementation.Singleton(new RecomputeOperator(node, options));
      case PhysicalOperator.ValuesScan _,
          PhysicalOperator.StreamScan _,
          PhysicalOperator.PartitionScan _,
          PhysicalOperator.InputScan _,
          PhysicalOperator.RecursiveScan _,
          PhysicalOperator.Sort _ ->
          throw new IllegalStateException(node.describe() + " can only be a source of a dataflow");
    };
  }
}
