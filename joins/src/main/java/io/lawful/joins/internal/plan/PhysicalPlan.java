package io.lawful.joins.internal.plan;

import static io.lawful.joins.StreamProperty.DUPLICATES;

import io.lawful.algebra.Structure;
import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Strategy;
import io.lawful.joins.StreamProperty;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.UnaryOperator;

/**
 * The plan that every executor runs.
 *
 * @param root the optimized logical plan, with the strategies that were selected
 * @param outputs the physical node of each table that was planned
 * @param unusedClaims the claims that no optimizer rule matched
 */
public record PhysicalPlan(
    PlanNode root,
    List<PhysicalNode> outputs,
    List<Structure<?>> unusedClaims,
    ExecutionOptions options,
    ExecutionMode mode) {
  /** The root of a plan of several tables. */
  public static final LogicalOperator VIEWS = new LogicalOperator.Union("views");

  /**
   * Plans some tables together.
   *
   * @throws IllegalArgumentException if an operator cannot be run safely, or no operator has a
   *     forced strategy
   */
  public static PhysicalPlan of(
      List<PlanNode> tables, ExecutionOptions options, ExecutionMode mode) {
    return of(tables, options, mode, UnaryOperator.identity());
  }

  static PhysicalPlan of(
      List<PlanNode> tables,
      ExecutionOptions options,
      ExecutionMode mode,
      UnaryOperator<PlanNode> addFinalDecision) {
    PlanNode written =
        tables.size() == 1 ? tables.head() : PlanNode.of(Origin.UNKNOWN, VIEWS).withInputs(tables);
    if (!written.freeVariables.isEmpty()) {
      throw new IllegalStateException(
          "The result so far of a recursion cannot be read inside its rule, nor kept after it");
    }
    Planner planner = options.planner();
    LogicalOptimizer optimizer = new LogicalOptimizer(planner, options.claims());
    PlanNode logical =
        SubplanDeduplicator.deduplicate(
                SubplanDeduplicator.deduplicate(written).rewrite(optimizer::optimize))
            .rewrite(node -> RecursionPlanner.plan(node, planner, options.engine().sharesMemory()));
    PlanNode root =
        addFinalDecision.apply(
            mode.workload().repeats()
                ? planAtLeastOnce(logical, planner, mode)
                : logical.rewrite(new AggregatePlanner(planner, mode)::plan));
    if (root.is(StreamProperty.CHANGES) && !options.engine().sharesMemory()) {
      throw new IllegalArgumentException(
          "A result that follows changes keeps its state in this JVM, so it cannot run on "
              + options.engine()
              + "; call on(Engine.embedded()), or read it once");
    }
    for (Strategy forced : planner.forced()) {
      if (root.listNodes().stream()
          .noneMatch(node -> node.decisions.exists(decision -> decision.strategy() == forced))) {
        throw new IllegalArgumentException(
            "Cannot force "
                + forced.label()
                + ": no operator of this table, run in this way, has that choice");
      }
    }
    return new PhysicalPlan(
        root,
        PhysicalPlanner.lower(tables.size() == 1 ? List.of(root) : root.inputs, planner, mode),
        optimizer.listUnusedClaims(),
        options,
        mode);
  }

  /** The output of a plan of one table. */
  public PhysicalNode output() {
    return outputs.single();
  }

  /** Whether an aggregate that is not commutative folds rows in the order in which they arrive. */
  public boolean dependsOnArrivalOrder() {
    return Graphs.listPostOrder(outputs, node -> node.inputs).stream()
        .anyMatch(node ->
            node.operator instanceof PhysicalOperator.HashAggregate aggregate
                && node.input().is(StreamProperty.CHANGES)
                && node.input().is(StreamProperty.ORDERED_BY_KEY)
                && !node.input().is(StreamProperty.UNIQUE_KEY)
                && aggregate.spec().order().isEmpty()
                && !aggregate.capabilities().allows(Evaluation.COMBINE_EARLY));
  }

  /**
   * Lets repeated inserts through if idempotence removes them all, and otherwise requires event
   * ids.
   */
  private static PlanNode planAtLeastOnce(PlanNode logical, Planner planner, ExecutionMode mode) {
    PlanNode candidate =
        logical.rewrite(new AggregatePlanner(planner, mode.passingDuplicates())::plan);
    List<PlanNode> nodes = List.ofAll(candidate.listNodes());
    Option<AggregateSpec> notIdempotent =
        nodes
            .flatMap(node ->
                node.operator instanceof LogicalOperator.Aggregate aggregate
                        && node.input().is(DUPLICATES)
                    ? List.of(aggregate.spec())
                    : List.<AggregateSpec>empty())
            .find(spec ->
                spec.selectPlanner(planner)
                    .objection(spec.semigroup(), Evaluation.ACCEPT_DUPLICATES)
                    .isDefined());
    Option<String> obstacle =
        Option.when(
                nodes.exists(node ->
                    node.operator instanceof LogicalOperator.Input
                        && !node.is(StreamProperty.MONOTONE)),
                "a repeat could undo a later change")
            .orElse(
                Option.when(
                    candidate.is(DUPLICATES)
                        || nodes.exists(node ->
                            node.operator instanceof LogicalOperator.RecursiveQuery
                                && node.is(DUPLICATES)),
                    "the result would have the repeats, as no operator has idempotence"));
    Structure<?> operation =
        notIdempotent.isDefined() ? notIdempotent.get().semigroup() : Booleans.or();
    Decision<Evaluation> decision =
        (notIdempotent.isDefined() ? planner : planner.believing())
            .choose(
                "at-least-once input",
                operation,
                List.of(Evaluation.ACCEPT_DUPLICATES, Evaluation.CHANGE_IDS),
                strategy -> strategy == Evaluation.CHANGE_IDS ? Option.none() : obstacle);
    return (decision.strategy() == Evaluation.CHANGE_IDS
            ? logical.rewrite(new AggregatePlanner(planner, mode)::plan)
            : candidate)
        .withDecision(decision);
  }
}
