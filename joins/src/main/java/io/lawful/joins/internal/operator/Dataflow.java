package io.lawful.joins.internal.operator;

import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.OperatorErrors;
import io.lawful.joins.internal.plan.Graphs;
import io.lawful.joins.internal.plan.OperatorStatistics;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.state.PartitionedState;
import io.lawful.joins.internal.state.StateStore;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.lawful.joins.internal.state.UndoLog;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Propagates changes from some source nodes through operators in topological order, and maintains
 * the nodes' indexes.
 */
public final class Dataflow {
  /** The nodes whose changes the caller supplies. */
  public final List<PhysicalNode> sources;

  public final StateStore store;
  private final Stage[] stages;
  private final Map<PhysicalNode, Integer> positions = new HashMap<>();
  private final int[] outputPositions;

  /** How a node runs. */
  public sealed interface Implementation {
    /** An operator for each partition. */
    record Partitioned(IntFunction<Operator> factory) implements Implementation {}

    /** One operator, which receives all partitions. */
    record Singleton(Operator operator) implements Implementation {}

    /** An {@link Exchange}. */
    record Repartition() implements Implementation {}
  }

  /** A node in the order of execution. Only the thread that commits writes its counters. */
  private static final class Stage {
    final PhysicalNode node;
    final int[] inputPositions;
    final @Nullable Implementation implementation;
    final PartitionedState<Operator> operators;
    @Nullable PartitionedState<TransactionalRowIndex> index;
    boolean isOutput;
    long rowCount;
    long changedRowCount;

    Stage(
        PhysicalNode node,
        int[] inputPositions,
        @Nullable Implementation implementation,
        PartitionedState<Operator> operators) {
      this.node = node;
      this.inputPositions = inputPositions;
      this.implementation = implementation;
      this.operators = operators;
    }
  }

  /** The change of every node in one step. */
  public final class Changes {
    private final PartitionedDelta[] byPosition;

    private Changes(PartitionedDelta[] byPosition) {
      this.byPosition = byPosition;
    }

    public Delta getOutput(int index) {
      return byPosition[outputPositions[index]].concat();
    }

    /** Adds this step, which has been committed, to the operators' row counts. */
    public void recordStatistics() {
      for (int position = 0; position < stages.length; position++) {
        stages[position].rowCount +=
            byPosition[position].insertedRowCount - byPosition[position].deletedRowCount;
        stages[position].changedRowCount = byPosition[position].getRowCount();
      }
    }
  }

  /**
   * Builds each node between the sources and the outputs. {@code implement} may request indexes
   * from the store.
   */
  public Dataflow(
      io.vavr.collection.List<PhysicalNode> outputs,
      Predicate<PhysicalNode> isSource,
      StateStore store,
      Function<PhysicalNode, Implementation> implement) {
    this.store = store;
    List<PhysicalNode> nodes =
        Graphs.listPostOrder(
            outputs,
            node -> isSource.test(node) ? io.vavr.collection.List.empty() : node.getDependencies());
    sources = nodes.stream().filter(isSource).toList();
    List<Stage> ordered = new ArrayList<>();
    Map<PhysicalNode, Integer> known = positions;
    for (PhysicalNode node :
        Stream.concat(sources.stream(), nodes.stream().filter(isSource.negate())).toList()) {
      positions.put(node, ordered.size());
      ordered.add(
          createStage(node, isSource.test(node) ? null : implement.apply(node), known, store));
    }
    stages = ordered.toArray(Stage[]::new);
    outputPositions =
        outputs.toJavaStream().mapToInt(node -> known.getOrDefault(node, -1)).toArray();
    for (Stage stage : stages) {
      stage.index = store.indexes.find(stage.node).getOrNull();
      stage.isOutput = outputs.contains(stage.node);
    }
  }

  private static Stage createStage(
      PhysicalNode node,
      @Nullable Implementation implementation,
      Map<PhysicalNode, Integer> positions,
      StateStore store) {
    PartitionedState<Operator> operators =
        store.register(
            node,
            partition ->
                switch (implementation) {
                  case Implementation.Partitioned(var factory) -> factory.apply(partition);
                  case Implementation.Singleton(Operator operator) -> operator;
                  case Implementation.Repartition _ -> (inputs, _) -> inputs.getFirst();
                  case null -> (_, _) -> Delta.NONE;
                });
    // With one partition, threads may share a dataflow whose state no longer changes, so nothing is
    // created later.
    operators.get(0);
    return new Stage(
        node,
        implementation == null
            ? new int[0]
            : node.getDependencies()
                .toJavaStream()
                .mapToInt(input -> positions.getOrDefault(input, -1))
                .toArray(),
        implementation,
        operators);
  }

  /** Runs one step, given the change of each of the {@link #sources} by its index. */
  public Changes step(IntFunction<PartitionedDelta> getSourceChange, UndoLog undo) {
    PartitionedDelta[] changes = new PartitionedDelta[stages.length];
    for (int position = 0; position < stages.length; position++) {
      PartitionedDelta sourceChange =
          position < sources.size() ? getSourceChange.apply(position) : PartitionedDelta.NONE;
      try {
        changes[position] = runStage(stages[position], sourceChange, changes, undo);
      } catch (RuntimeException failure) {
        throw OperatorErrors.annotate(failure, stages[position].node.describe());
      }
    }
    for (int position = 0; position < stages.length; position++) {
      PartitionedState<TransactionalRowIndex> index = stages[position].index;
      if (index != null && changes[position].mask != 0) {
        store.forEachPartition(
            changes[position].mask,
            changes[position].insertedRowCount,
            undo,
            (partition, log) -> index.get(partition).applyStaged(log));
      }
    }
    return new Changes(changes);
  }

  private PartitionedDelta runStage(
      Stage stage, PartitionedDelta sourceChange, PartitionedDelta[] changes, UndoLog undo) {
    int mask = 0;
    long rowCount = 0;
    for (int input : stage.inputPositions) {
      mask |= changes[input].mask;
      rowCount += changes[input].getRowCount();
    }
    if (stage.implementation != null && mask == 0) {
      if (store.partitionCount > 1 || !stage.operators.get(0).runsWhenIdle()) {
        return PartitionedDelta.NONE;
      }
      mask = 1;
    }
    return switch (stage.implementation) {
      // A circuit's InputOperator has staged its change. A loop has one partition, and its own
      // index of the input.
      case null ->
          stage.node.operator instanceof PhysicalOperator.InputScan scan
                  && scan.isStored()
                  && store.partitionCount > 1
              ? sourceChange
              : stageAll(stage, sourceChange, undo);
      case Implementation.Repartition _ ->
          stageAll(stage, Exchange.partitionByKey(changes[stage.inputPositions[0]], store), undo);
      case Implementation.Singleton(Operator operator) ->
          stageAll(
              stage,
              PartitionedDelta.of(
                  operator.process(
                      IntStream.of(stage.inputPositions)
                          .mapToObj(input -> changes[input].concat())
                          .toList(),
                      undo)),
              undo);
      case Implementation.Partitioned _ ->
          mapPartitions(
              store,
              mask,
              rowCount,
              undo,
              (partition, log) ->
                  stageInIndex(
                      stage,
                      partition,
                      stage
                          .operators
                          .get(partition)
                          .process(listInputs(stage, changes, partition), log),
                      log));
    };
  }

  /** Computes the change of each partition in a mask. */
  static PartitionedDelta mapPartitions(
      StateStore store, int mask, long rowCount, UndoLog undo, PartitionFunction function) {
    if (Integer.bitCount(mask) == 1) {
      int partition = Integer.numberOfTrailingZeros(mask);
      return PartitionedDelta.of(partition, function.apply(partition, undo));
    }
    @Nullable Delta[] outputs = new Delta[store.partitionCount];
    store.forEachPartition(
        mask,
        rowCount,
        undo,
        (partition, log) -> outputs[partition] = function.apply(partition, log));
    return new PartitionedDelta(outputs);
  }

  @FunctionalInterface
  interface PartitionFunction {
    Delta apply(int partition, UndoLog undo);
  }

  private static List<Delta> listInputs(Stage stage, PartitionedDelta[] changes, int partition) {
    int[] inputs = stage.inputPositions;
    return inputs.length == 1
        ? List.of(changes[inputs[0]].get(partition))
        : List.of(changes[inputs[0]].get(partition), changes[inputs[1]].get(partition));
  }

  private PartitionedDelta stageAll(Stage stage, PartitionedDelta change, UndoLog undo) {
    if (stage.index == null || change.mask == 0) {
      return change;
    }
    return mapPartitions(
        store,
        change.mask,
        change.deletedRowCount,
        undo,
        (partition, log) -> stageInIndex(stage, partition, change.get(partition), log));
  }

  private static Delta stageInIndex(Stage stage, int partition, Delta change, UndoLog undo) {
    PartitionedState<TransactionalRowIndex> index = stage.index;
    // A ZSet cancels flat rows itself, but compares arrays by identity.
    return index == null || change.isEmpty()
        ? change
        : index
            .get(partition)
            .stage(stage.isOutput && !change.isFlat() ? change.net() : change, undo);
  }

  /** The statistics of a node of this dataflow. */
  public Option<OperatorStatistics> findStatistics(PhysicalNode node) {
    return Option.of(positions.get(node))
        .map(position ->
            new OperatorStatistics(
                stages[position].rowCount,
                stages[position].changedRowCount,
                store.getStateSize(node)));
  }
}
