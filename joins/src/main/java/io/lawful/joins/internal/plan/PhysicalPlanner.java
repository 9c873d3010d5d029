package io.lawful.joins.internal.plan;

import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.joins.StreamProperty;
import io.lawful.joins.internal.data.FusedFunction;
import io.lawful.joins.internal.data.JoinKernel;
import io.lawful.joins.internal.data.OperatorErrors;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.data.RowFunction;
import io.lawful.joins.internal.plan.LogicalOperator.RowTransform;
import io.lawful.joins.internal.plan.LogicalOperator.TransformKind;
import io.vavr.Function1;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Lowers a logical plan whose strategies are selected: fuses row functions, and adds the exchanges
 * of a circuit.
 */
final class PhysicalPlanner {
  // The JIT inlines calls only to a limited depth.
  private static final int MAX_FUSED_STAGES = 4;

  private final Planner planner;
  private final ExecutionMode mode;
  private final Map<PlanNode, List<PlanNode>> consumers = new HashMap<>();
  private final Map<PlanNode, PhysicalNode> lowered = new HashMap<>();
  private final Map<PhysicalNode, PhysicalNode> exchanges = new HashMap<>();
  private final Set<PhysicalNode> partitionedNodes = new HashSet<>();

  private PhysicalPlanner(Planner planner, ExecutionMode mode) {
    this.planner = planner;
    this.mode = mode;
  }

  /** The physical node of each output. */
  static List<PhysicalNode> lower(List<PlanNode> outputs, Planner planner, ExecutionMode mode) {
    PhysicalPlanner lowering = new PhysicalPlanner(planner, mode);
    java.util.List<PlanNode> nodes = Graphs.listPostOrder(outputs, node -> node.inputs);
    nodes.forEach(node ->
        node.inputs.forEach(input ->
            lowering.consumers.merge(input, List.of(node), (all, _) -> all.prepend(node))));
    outputs.forEach(lowering.consumers::remove);
    nodes.stream()
        .filter(node -> !lowering.lowered.containsKey(node))
        .forEach(lowering::lowerChain);
    return outputs.map(lowering::getLowered).map(lowering::partitionByKey);
  }

  private PhysicalNode getLowered(PlanNode node) {
    return Option.of(lowered.get(node)).get();
  }

  private Option<PlanNode> findOnlyConsumer(PlanNode node) {
    return consumers.getOrDefault(node, List.empty()).singleOption();
  }

  private static Option<RowFunction> findRowFunction(PlanNode node) {
    return node.operator instanceof RowTransform transform
            && transform.batchFunction() instanceof RowFunction function
        ? Option.some(function)
        : Option.none();
  }

  /** Lowers a node, and the row functions that can be fused to it. */
  private void lowerChain(PlanNode first) {
    List<PlanNode> chain = List.of(first);
    boolean isFusable =
        findRowFunction(first).isDefined()
            || (first.operator instanceof LogicalOperator.Join join
                && join.kernel().onMatch() instanceof FusedFunction);
    while (isFusable
        && chain.size() < MAX_FUSED_STAGES
        && findOnlyConsumer(chain.last()).flatMap(PhysicalPlanner::findRowFunction).isDefined()) {
      chain = chain.append(findOnlyConsumer(chain.last()).get());
    }
    List<PhysicalNode> inputs = first.inputs.map(this::getLowered);
    // Changes have no order, so a sort that no aggregate has absorbed does nothing.
    PhysicalNode node =
        first.operator instanceof LogicalOperator.SortWithinKey && isIncremental(first)
            ? inputs.head()
            : createNode(chain, inputs);
    chain.forEach(member -> lowered.put(member, node));
  }

  private PhysicalNode createNode(List<PlanNode> chain, List<PhysicalNode> inputs) {
    PhysicalOperator operator = createOperator(chain);
    boolean isKeyed =
        operator instanceof PhysicalOperator.HashJoin
            || operator instanceof PhysicalOperator.HashAggregate;
    PhysicalNode node =
        new PhysicalNode(
            operator,
            isKeyed && isIncremental(chain.head()) ? inputs.map(this::partitionByKey) : inputs,
            chain);
    if (isPartitionedByKey(node)) {
      partitionedNodes.add(node);
    }
    return node;
  }

  private static boolean isIncremental(PlanNode node) {
    return node.is(StreamProperty.CHANGES) && node.freeVariables.isEmpty();
  }

  private PhysicalNode partitionByKey(PhysicalNode node) {
    return mode.partitionCount() == 1 || partitionedNodes.contains(node)
        ? node
        : exchanges.computeIfAbsent(
            node,
            _ -> new PhysicalNode(new PhysicalOperator.Exchange(), List.of(node), node.origins));
  }

  private boolean isPartitionedByKey(PhysicalNode node) {
    return node.is(StreamProperty.CHANGES)
        && switch (node.operator) {
          case PhysicalOperator.InputScan scan -> scan.isStored();
          case PhysicalOperator.Transform transform ->
              transform.keepsKeys() && partitionedNodes.contains(node.input());
          case PhysicalOperator.Concatenation _ -> node.inputs.forAll(partitionedNodes::contains);
          case PhysicalOperator.HashJoin join -> join.kernel().keepsKeys();
          case PhysicalOperator.HashAggregate _, PhysicalOperator.Exchange _ -> true;
          case PhysicalOperator.ValuesScan _,
              PhysicalOperator.StreamScan _,
              PhysicalOperator.PartitionScan _,
              PhysicalOperator.RecursiveScan _,
              PhysicalOperator.Sort _,
              PhysicalOperator.Barrier _,
              PhysicalOperator.Loop _ ->
              false;
        };
  }

  private PhysicalOperator createOperator(List<PlanNode> chain) {
    PlanNode node = chain.head();
    return switch (node.operator) {
      case LogicalOperator.Values values ->
          new PhysicalOperator.ValuesScan(
              new LogicalOperator.Values(
                  values.batchCount(),
                  OperatorErrors.<Integer, RowBatch>wrap(values.batch()::apply, node.describe())
                      ::apply,
                  values.rowCount(),
                  values.uniqueKeys()));
      case LogicalOperator.StreamSource source -> new PhysicalOperator.StreamScan(source.rows());
      case LogicalOperator.PartitionedSource source ->
          new PhysicalOperator.PartitionScan(source.partitions(), source.estimatedRowCount());
      case LogicalOperator.Input input ->
          new PhysicalOperator.InputScan(
              input, mode.partitionCount() > 1 && !node.is(StreamProperty.MONOTONE));
      case LogicalOperator.RecursiveReference variable ->
          new PhysicalOperator.RecursiveScan(variable);
      case RowTransform transform -> createTransform(transform, chain);
      case LogicalOperator.Union _ -> new PhysicalOperator.Concatenation();
      case LogicalOperator.Join join ->
          new PhysicalOperator.HashJoin(
              join.name(), createKernel(join.kernel(), chain), join.algorithm());
      case LogicalOperator.SortWithinKey sort ->
          new PhysicalOperator.Sort(sort.name(), sort.order());
      case LogicalOperator.Aggregate(String name, AggregateSpec spec) ->
          new PhysicalOperator.HashAggregate(
              name,
              spec,
              AggregatePlanner.getStrategy(node),
              spec.selectPlanner(planner).verify(spec.semigroup()));
      case LogicalOperator.Barrier barrier -> new PhysicalOperator.Barrier(barrier.isFinal());
      case LogicalOperator.RecursiveQuery query ->
          RecursionPlanner.isSemiNaive(node)
              ? new PhysicalOperator.SemiNaiveLoop(
                  query,
                  (CompleteDistributiveDioid<Object>) query.pops().get(),
                  node.uses(Evaluation.BEST_FIRST),
                  planner.verify(query.pops().get()))
              : new PhysicalOperator.NaiveLoop(query);
      case LogicalOperator.PlanAlternatives _ ->
          throw new IllegalStateException("The optimizer did not resolve " + node.describe());
    };
  }

  private static PhysicalOperator createTransform(RowTransform first, List<PlanNode> chain) {
    return new PhysicalOperator.Transform(
        OperatorErrors.wrap(
            chain.size() == 1
                ? first.batchFunction()
                : fuse(chain.flatMap(PhysicalPlanner::findRowFunction)),
            PhysicalNode.describe(chain)),
        listKinds(chain).forAll(TransformKind::keepsKeys),
        listKinds(chain).forAll(TransformKind::keepsRowCount));
  }

  private static List<TransformKind> listKinds(List<PlanNode> transforms) {
    return transforms.map(node -> ((RowTransform) node.operator).kind());
  }

  private static Function1<RowBatch, RowBatch> fuse(List<RowFunction> functions) {
    FusedFunction fused =
        new FusedFunction(Option.none(), java.util.List.copyOf(functions.asJava()));
    return functions.isEmpty() ? rows -> rows : rows -> fused.apply(rows, rows);
  }

  private JoinKernel createKernel(JoinKernel kernel, List<PlanNode> chain) {
    List<RowFunction> functions = chain.tail().flatMap(PhysicalPlanner::findRowFunction);
    boolean isKeyUnused =
        functions.forAll(function -> function.kind() == RowFunction.Kind.MAP)
            && findOnlyConsumer(chain.last())
                .exists(next ->
                    next.operator instanceof RowTransform transform
                        && transform.kind() == TransformKind.GATHER);
    JoinKernel.KeyUse keyUse =
        isKeyUnused
            ? JoinKernel.KeyUse.IGNORED
            : listKinds(chain.tail()).forAll(TransformKind::keepsKeys)
                ? kernel.keyUse()
                : JoinKernel.KeyUse.REPLACED;
    String description = PhysicalNode.describe(chain);
    return new JoinKernel(
        kernel.kind(),
        keyUse,
        OperatorErrors.wrap(
            kernel.onMatch() instanceof FusedFunction pair
                ? new FusedFunction(pair.pairFunction(), java.util.List.copyOf(functions.asJava()))
                : kernel.onMatch(),
            description),
        OperatorErrors.wrap(kernel.onLeftOnly().andThen(fuse(functions)), description),
        OperatorErrors.wrap(kernel.onRightOnly().andThen(fuse(functions)), description));
  }
}
