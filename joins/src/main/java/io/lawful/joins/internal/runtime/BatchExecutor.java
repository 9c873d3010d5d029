package io.lawful.joins.internal.runtime;

import io.lawful.algebra.Semigroup;
import io.lawful.joins.StreamProperty;
import io.lawful.joins.engine.CacheScope;
import io.lawful.joins.engine.Engine;
import io.lawful.joins.engine.Partitions;
import io.lawful.joins.internal.data.BatchSource;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.PartialAggregation;
import io.lawful.joins.internal.plan.ExecutionOptions;
import io.lawful.joins.internal.plan.Graphs;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.vavr.Tuple;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Computes the rows of physical nodes on an engine. */
public final class BatchExecutor {
  // Lazy operators nest their calls, which a very long plan must not take too deep.
  private static final int MAX_PIPELINE_DEPTH = 100;

  private final ExecutionOptions options;
  private final Engine engine;
  private final RunMetrics metrics;
  private final CacheScope cache;
  private final Map<PhysicalNode, PartitionedRows> results;

  /** Runs a join, given the rows of its inputs. */
  @FunctionalInterface
  interface JoinRunner {
    PartitionedRows run(
        PhysicalNode node,
        PhysicalOperator.HashJoin join,
        PartitionedRows left,
        PartitionedRows right);
  }

  /** A run that is given the rows of some nodes. */
  BatchExecutor(
      ExecutionOptions options,
      RunMetrics metrics,
      CacheScope cache,
      Map<PhysicalNode, PartitionedRows> given) {
    this.options = options;
    this.engine = options.engine();
    this.metrics = metrics;
    this.cache = cache;
    results = new HashMap<>(given);
  }

  public static MaterializedRows run(PhysicalPlan plan, RunMetrics metrics) {
    try (CacheScope cache = new CacheScope()) {
      return new BatchExecutor(plan.options(), metrics, cache, Map.of())
          .execute(plan.output())
          .collect();
    }
  }

  /** A node's rows, given those of its dependencies. */
  static MaterializedRows run(
      PhysicalNode node, ExecutionOptions options, List<MaterializedRows> dependencies) {
    Map<PhysicalNode, PartitionedRows> given = new HashMap<>();
    node.getDependencies()
        .forEachWithIndex((dependency, index) ->
            given.put(dependency, PartitionedRows.of(dependencies.get(index), options.engine())));
    try (CacheScope cache = new CacheScope()) {
      return new BatchExecutor(options, RunMetrics.DISABLED, cache, given).execute(node).collect();
    }
  }

  /** Several nodes' rows, computing once what they share. */
  static Map<PhysicalNode, MaterializedRows> runAll(
      io.vavr.collection.List<PhysicalNode> nodes, ExecutionOptions options) {
    try (CacheScope cache = new CacheScope()) {
      BatchExecutor executor = new BatchExecutor(options, RunMetrics.DISABLED, cache, Map.of());
      executor.executeAll(nodes.distinct(), executor::runJoin);
      return nodes.distinct().toJavaMap(node -> Tuple.of(node, executor.execute(node).collect()));
    }
  }

  /**
   * A plan's rows, left on the engine. What they are computed from stays there while they can be
   * reached.
   */
  public static Partitions<BatchSource> runInPlace(PhysicalPlan plan) {
    return new BatchExecutor(plan.options(), RunMetrics.DISABLED, new CacheScope(), Map.of())
        .execute(plan.output())
        .parts();
  }

  PartitionedRows execute(PhysicalNode root) {
    return execute(root, this::runJoin);
  }

  PartitionedRows execute(PhysicalNode root, JoinRunner joins) {
    if (!results.containsKey(root)) {
      executeAll(io.vavr.collection.List.of(root), joins);
    }
    return Option.of(results.get(root)).get();
  }

  private void executeAll(io.vavr.collection.List<PhysicalNode> roots, JoinRunner joins) {
    Function<PhysicalNode, io.vavr.collection.List<PhysicalNode>> getDependencies =
        node ->
            results.containsKey(node) ? io.vavr.collection.List.empty() : node.getDependencies();
    List<PhysicalNode> nodes = Graphs.listPostOrder(roots, getDependencies);
    Map<PhysicalNode, List<PhysicalNode>> consumersByNode = new HashMap<>();
    nodes.forEach(node ->
        getDependencies
            .apply(node)
            .forEach(dependency ->
                consumersByNode.computeIfAbsent(dependency, _ -> new ArrayList<>()).add(node)));
    Map<PhysicalNode, Integer> depths = new HashMap<>();
    for (PhysicalNode node : nodes) {
      List<PhysicalNode> consumers = consumersByNode.getOrDefault(node, List.of());
      int readCount = consumers.size() + (roots.contains(node) ? 1 : 0);
      boolean isPartOfUnion =
          node.operator instanceof PhysicalOperator.Concatenation
              && readCount == 1
              && consumers.stream()
                  .anyMatch(
                      consumer -> consumer.operator instanceof PhysicalOperator.Concatenation);
      if (!results.containsKey(node) && !isPartOfUnion) {
        List<PhysicalNode> sources = listSources(node);
        PartitionedRows rows = compute(node, sources.stream().map(this::execute).toList(), joins);
        int depth =
            1 + sources.stream().mapToInt(source -> depths.getOrDefault(source, 0)).max().orElse(0);
        depths.put(node, depth % MAX_PIPELINE_DEPTH);
        rows =
            depth == MAX_PIPELINE_DEPTH
                ? rows.checkpoint(cache)
                : readCount > 1 ? rows.materialize(cache) : rows;
        metrics.recordOutput(node, rows);
        results.put(node, rows);
      }
    }
  }

  /** A node's dependencies in order, with nested unions flattened. */
  private List<PhysicalNode> listSources(PhysicalNode node) {
    List<PhysicalNode> sources = new ArrayList<>();
    for (Deque<PhysicalNode> stack = new ArrayDeque<>(node.getDependencies().asJava());
        !stack.isEmpty(); ) {
      PhysicalNode next = stack.pop();
      if (results.containsKey(next)) {
        sources.add(next);
      } else {
        next.inputs.reverse().forEach(stack::push);
      }
    }
    return sources;
  }

  private PartitionedRows compute(
      PhysicalNode node, List<PartitionedRows> inputs, JoinRunner joins) {
    return switch (node.operator) {
      case PhysicalOperator.ValuesScan scan -> PartitionedRows.of(scan.values(), engine);
      case PhysicalOperator.StreamScan scan ->
          PartitionedRows.of(MaterializedRows.read(scan.rows()), engine);
      case PhysicalOperator.PartitionScan scan ->
          PartitionedRows.computed(
              engine.adopt(scan.partitions()), scan.estimatedRowCount(), false);
      // A batch run has only an input's initial rows, and its joins and aggregates shuffle for
      // themselves.
      case PhysicalOperator.InputScan _, PhysicalOperator.Exchange _, PhysicalOperator.Barrier _ ->
          inputs.getFirst();
      case PhysicalOperator.Transform transform ->
          inputs
              .getFirst()
              .mapBatches(transform.function(), transform.keepsKeys(), transform.keepsRowCount());
      // A semigroup reduces in a balanced tree, so a union of many tables does not nest deeply.
      case PhysicalOperator.Concatenation _ ->
          Semigroup.of(PartitionedRows::concat).reduce(inputs).get();
      case PhysicalOperator.HashJoin join -> joins.run(node, join, inputs.get(0), inputs.get(1));
      case PhysicalOperator.HashAggregate aggregate ->
          new AggregateExecutor(engine, metrics).aggregate(node, aggregate, inputs.getFirst());
      case PhysicalOperator.Sort sort ->
          new AggregateExecutor(engine, metrics).sort(sort.name(), sort.order(), inputs.getFirst());
      case PhysicalOperator.SemiNaiveLoop loop when engine.sharesMemory() ->
          PartitionedRows.of(
              DataflowBuilder.createSemiNaiveOperator(node, loop, options, false)
                  .runFrom(
                      inputs.stream().map(PartitionedRows::collect).toList(),
                      MaterializedRows.NONE,
                      0,
                      Long.MAX_VALUE),
              engine);
      case PhysicalOperator.Loop loop -> runDistributedLoop(node, loop, inputs);
      case PhysicalOperator.RecursiveScan _ ->
          throw new IllegalStateException(node.describe() + " was read outside its loop");
    };
  }

  private PartitionedRows runJoin(
      PhysicalNode node,
      PhysicalOperator.HashJoin join,
      PartitionedRows left,
      PartitionedRows right) {
    // Only the presence of a right key matters to a semi or anti join, so its repeats need not
    // move.
    boolean removesRepeats =
        !join.kernel().kind().emitsPairs()
            && !node.inputs.last().is(StreamProperty.UNIQUE_KEY)
            && !right.byKey();
    return new JoinExecutor(
            join,
            left,
            removesRepeats
                ? right.mapPartitions(
                    rows -> PartialAggregation.combine(rows, Semigroup.of((first, _) -> first)))
                : right,
            engine,
            cache)
        .run(metrics);
  }

  private PartitionedRows runDistributedLoop(
      PhysicalNode node, PhysicalOperator.Loop loop, List<PartitionedRows> inputs) {
    try (CacheScope loopCache = new CacheScope()) {
      FixpointContext context =
          new FixpointContext(
              node,
              loop,
              options,
              metrics,
              inputs.stream().map(input -> input.materialize(loopCache)).toList());
      return switch (loop) {
        case PhysicalOperator.SemiNaiveLoop semiNaive ->
            new DistributedSemiNaiveExecutor(context, semiNaive, loopCache).run(cache);
        case PhysicalOperator.NaiveLoop _ -> NaiveFixpointExecutor.run(context, loopCache, cache);
      };
    }
  }
}
