package io.lawful.joins.internal.plan;

import io.lawful.algebra.function.Monotone;
import io.lawful.algebra.plan.Capability;
import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.internal.data.JoinKernel;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Validates the rule of a recursion, and selects its evaluation strategy. */
public final class RecursionPlanner {
  private RecursionPlanner() {}

  /** Rejects an operator whose output could shrink as the facts grow. */
  public static void requireMonotone(LogicalOperator.RecursiveReference variable, PlanNode rule) {
    for (PlanNode node : listDependentNodes(variable, rule)) {
      if (!isMonotone(variable, node)) {
        throw new IllegalArgumentException(
            "A recursion cannot go through "
                + node.describe()
                + ", which is not monotone; Table.iterate repeats any function until nothing changes");
      }
    }
  }

  private static boolean isMonotone(LogicalOperator.RecursiveReference variable, PlanNode node) {
    return switch (node.operator) {
      case LogicalOperator.Aggregate(var _, AggregateSpec spec) ->
          variable.valued()
              || spec.kind() == AggregateSpec.Kind.DISTINCT
              || spec.threshold().isDefined();
      case LogicalOperator.Join join ->
          !(join.kernel().kind().keepsUnmatched(JoinSide.LEFT)
                  && node.inputs.last().freeVariables.contains(variable))
              && !(join.kernel().kind().keepsUnmatched(JoinSide.RIGHT)
                  && node.input().freeVariables.contains(variable));
      case LogicalOperator.RecursiveQuery loop ->
          loop.pops().isDefined() && (variable.valued() || !loop.variable().valued());
      case LogicalOperator.Values _,
          LogicalOperator.StreamSource _,
          LogicalOperator.PartitionedSource _,
          LogicalOperator.Input _,
          LogicalOperator.RecursiveReference _,
          LogicalOperator.RowTransform _,
          LogicalOperator.Union _,
          LogicalOperator.SortWithinKey _,
          LogicalOperator.Barrier _,
          LogicalOperator.PlanAlternatives _ ->
          true;
    };
  }

  static boolean isSemiNaive(PlanNode loop) {
    return loop.uses(Evaluation.BEST_FIRST) || loop.uses(Evaluation.SEMI_NAIVE);
  }

  private static List<PlanNode> listDependentNodes(
      LogicalOperator.RecursiveReference variable, PlanNode rule) {
    return List.ofAll(rule.listNodes()).filter(node -> node.freeVariables.contains(variable));
  }

  /** Chooses a loop's strategy, and fits its rule to that. */
  static PlanNode plan(PlanNode node, Planner planner, boolean sharesMemory) {
    if (!(node.operator instanceof LogicalOperator.RecursiveQuery loop) || loop.pops().isEmpty()) {
      return node;
    }
    List<PlanNode> ruleNodes = listDependentNodes(loop.variable(), node.inputs.last());
    Option<String> unsafe =
        ruleNodes
            .flatMap(ruleNode ->
                findUnverifiedMonotonicity(ruleNode, planner)
                    .map(reason -> "for " + ruleNode.operator.name() + ", " + reason))
            .headOption();
    Option<String> nonLinear =
        ruleNodes
            .find(ruleNode -> !isLinear(ruleNode))
            .map(ruleNode -> ruleNode.operator.name() + " does not distribute over ⊕");
    Decision<Evaluation> decision =
        (loop.variable().valued() ? planner : planner.believing())
            .choose(
                loop.name(),
                loop.pops().get(),
                List.of(Evaluation.BEST_FIRST, Evaluation.SEMI_NAIVE, Evaluation.NAIVE),
                strategy ->
                    strategy == Evaluation.NAIVE
                        ? unsafe
                        : nonLinear.orElse(
                            Option.when(
                                strategy == Evaluation.BEST_FIRST && !sharesMemory,
                                "each of its many small steps would be a round of tasks")));
    PlanNode rule = node.inputs.last();
    PlanNode adaptedRule =
        decision.strategy() == Evaluation.NAIVE
            ? node.derive(
                new LogicalOperator.Aggregate(
                    "sum",
                    AggregateSpec.of(
                        loop.pops().get().addition(),
                        loop.variable().valued()
                            ? AggregateSpec.Kind.RELATION
                            : AggregateSpec.Kind.BUILT_IN)),
                rule)
            : rule.rewrite(ruleNode ->
                ruleNode.freeVariables.contains(loop.variable())
                    ? removeDeduplication(ruleNode, loop.variable())
                    : ruleNode);
    return node.withInputs(List.of(node.input(), adaptedRule)).withDecision(decision);
  }

  private static Option<String> findUnverifiedMonotonicity(PlanNode ruleNode, Planner planner) {
    if (ruleNode.operator instanceof LogicalOperator.RowTransform transform
        && transform.userFunction() instanceof Monotone<?, ?> claim) {
      return planner.objection(claim, Capability.MONOTONE_FUNCTION);
    }
    return ruleNode.operator instanceof LogicalOperator.Aggregate aggregate
        ? aggregate
            .spec()
            .threshold()
            .flatMap(threshold -> planner.objection(threshold.laws(), Capability.GROWTH))
        : Option.none();
  }

  private static boolean isLinear(PlanNode ruleNode) {
    return switch (ruleNode.operator) {
      case LogicalOperator.RecursiveQuery _ -> false;
      case LogicalOperator.RowTransform transform ->
          !(transform.userFunction() instanceof Monotone<?, ?>);
      case LogicalOperator.Aggregate aggregate -> aggregate.spec().threshold().isEmpty();
      case LogicalOperator.Values _,
          LogicalOperator.StreamSource _,
          LogicalOperator.PartitionedSource _,
          LogicalOperator.Input _,
          LogicalOperator.RecursiveReference _,
          LogicalOperator.Join _,
          LogicalOperator.Union _,
          LogicalOperator.SortWithinKey _,
          LogicalOperator.Barrier _,
          LogicalOperator.PlanAlternatives _ ->
          true;
    };
  }

  /**
   * The loop merges repeats itself. An operator that merged them first would hide the loss of one
   * derivation behind another that depends on it.
   */
  private static PlanNode removeDeduplication(
      PlanNode ruleNode, LogicalOperator.RecursiveReference variable) {
    if (ruleNode.operator instanceof LogicalOperator.Aggregate
        || ruleNode.operator instanceof LogicalOperator.SortWithinKey) {
      return ruleNode.input();
    }
    if (ruleNode.operator instanceof LogicalOperator.Join join
        && join.kernel().kind() == JoinKind.SEMI
        && ruleNode.inputs.last().freeVariables.contains(variable)) {
      return ruleNode.derive(
          new LogicalOperator.Join(
              join.name(),
              JoinKernel.filtering(JoinKind.INNER),
              JoinAlgorithms.automatic(),
              join.userFunction(),
              Option.none()),
          ruleNode.input(),
          ruleNode.inputs.last());
    }
    return ruleNode;
  }
}
