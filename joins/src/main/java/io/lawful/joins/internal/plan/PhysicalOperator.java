package io.lawful.joins.internal.plan;

import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.plan.CapabilitySet;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.RowBatch;
import io.vavr.Function1;
import io.vavr.Tuple2;
import java.util.Comparator;
import java.util.function.Predicate;

/** How a node of a physical plan runs. Every dispatch on it is an exhaustive switch. */
public sealed interface PhysicalOperator {
  record ValuesScan(LogicalOperator.Values values) implements PhysicalOperator {}

  record StreamScan(Iterable<Tuple2<Object, Object>> rows) implements PhysicalOperator {}

  record PartitionScan(Partitions<BatchSource> partitions, long estimatedRowCount)
      implements PhysicalOperator {}

  /**
   * An input, whose node's input is the initial rows.
   *
   * @param isStored whether its rows are indexed by key, which validates deletes and serves the
   *     joins that read it
   */
  record InputScan(LogicalOperator.Input input, boolean isStored) implements PhysicalOperator {}

  record RecursiveScan(LogicalOperator.RecursiveReference variable) implements PhysicalOperator {}

  /** Adjacent row transforms, fused. */
  record Transform(Function1<RowBatch, RowBatch> function, boolean keepsKeys, boolean keepsRowCount)
      implements PhysicalOperator {}

  record Concatenation() implements PhysicalOperator {}

  /** Moves each row of a circuit to the partition of its key. */
  record Exchange() implements PhysicalOperator {}

  /** A join, with the row functions that follow it fused into its kernel. */
  record HashJoin(String name, JoinKernel kernel, JoinAlgorithm algorithm)
      implements PhysicalOperator {}

  record Sort(String name, Comparator<Object> order) implements PhysicalOperator {}

  record HashAggregate(
      String name, AggregateSpec spec, Evaluation strategy, CapabilitySet capabilities)
      implements PhysicalOperator {}

  record Barrier(Predicate<Object> isFinal) implements PhysicalOperator {}

  /** A loop, whose inputs are its start and its rule. */
  sealed interface Loop extends PhysicalOperator {
    LogicalOperator.RecursiveQuery query();
  }

  record NaiveLoop(LogicalOperator.RecursiveQuery query) implements Loop {}

  record SemiNaiveLoop(
      LogicalOperator.RecursiveQuery query,
      CompleteDistributiveDioid<Object> dioid,
      boolean isBestFirst,
      CapabilitySet capabilities)
      implements Loop {}
}
