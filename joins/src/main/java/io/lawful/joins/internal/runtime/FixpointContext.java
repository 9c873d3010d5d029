package io.lawful.joins.internal.runtime;

import io.lawful.joins.Progress;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.internal.plan.ExecutionOptions;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A loop that runs round by round on an engine.
 *
 * @param given the counted rows of the nodes that it needs
 */
record FixpointContext(
    PhysicalNode node,
    PhysicalOperator.Loop operator,
    ExecutionOptions options,
    RunMetrics metrics,
    List<PartitionedRows> given) {
  /** The most rows that are brought to the calling JVM to finish a loop. */
  static final long MAX_LOCAL_ROW_COUNT = 4_000_000;

  // One JVM gets through about this many rows in the time that a cluster takes to start a round.
  private static final long ROWS_PER_ROUND = 100_000;
  private static final long FIRST_LOCAL_ROUND = 8;

  LogicalOperator.RecursiveQuery getQuery() {
    return operator.query();
  }

  PhysicalNode getRule() {
    return node.inputs.last();
  }

  long getInputRowCount() {
    return given.stream().mapToLong(PartitionedRows::size).sum();
  }

  /** The rule's sources: each given node's rows after a change, and the result so far. */
  Map<PhysicalNode, PartitionedRows> bindSources(
      UnaryOperator<PartitionedRows> transformInput, PartitionedRows current) {
    Map<PhysicalNode, PartitionedRows> sources = new HashMap<>();
    node.getDependencies()
        .forEachWithIndex(
            (dependency, i) -> sources.put(dependency, transformInput.apply(given.get(i))));
    getRule().listNodes().stream()
        .filter(ruleNode ->
            ruleNode.operator.equals(new PhysicalOperator.RecursiveScan(getQuery().variable())))
        .forEach(ruleNode -> sources.put(ruleNode, current));
    return sources;
  }

  /** Whether the rounds are so small, and so many, that one JVM is faster than the cluster. */
  boolean shouldSwitchToLocalExecution(Progress progress) {
    long rows = getInputRowCount() + progress.factCount();
    return !options.engine().sharesMemory()
        && rows <= MAX_LOCAL_ROW_COUNT
        && progress.pendingFactCount() <= ROWS_PER_ROUND
        && progress.round() >= FIRST_LOCAL_ROUND + rows / ROWS_PER_ROUND;
  }

  /** This loop in the calling JVM. */
  FixpointContext toLocal() {
    Engine embedded = Engine.embedded();
    return new FixpointContext(
        node,
        operator,
        options.on(embedded),
        metrics,
        given.stream().map(rows -> PartitionedRows.of(rows.collect(), embedded)).toList());
  }

  /** Rows in the partitions of their keys. */
  PartitionedRows partitionByKey(PartitionedRows rows, int partitionCount) {
    return new AggregateExecutor(options.engine(), metrics)
        .shuffle(getQuery().name(), rows, partitionCount);
  }
}
