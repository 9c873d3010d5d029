package io.lawful.joins.internal.plan;

import io.lawful.algebra.Structure;
import io.lawful.algebra.plan.Capability;
import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Selects one of two equivalent plans. */
final class SelectAlternativeRule implements OptimizerRule {
  @Override
  public Option<PlanNode> apply(PlanNode node, LogicalOptimizer optimizer) {

    if (!(node.operator instanceof LogicalOperator.PlanAlternatives alternatives)) {
      return Option.none();
    }
    Planner planner = optimizer.planner;
    Structure<?> weakest =
        alternatives.claims().stream()
            .filter(claim -> planner.objection(claim, alternatives.preferred()).isDefined())
            .findFirst()
            .orElse(alternatives.claims().getFirst());
    Option<String> obstacle =
        alternatives
            .commutingOperation()
            .flatMap(times -> planner.objection(times, Capability.COMMUTATIVITY));
    Decision<Evaluation> decision =
        planner.choose(
            node.describe(),
            weakest,
            List.of(alternatives.preferred(), alternatives.fallback()),
            strategy -> strategy == alternatives.preferred() ? obstacle : Option.none());
    return Option.some(
        (decision.strategy() == alternatives.preferred() ? node.input() : node.inputs.last())
            .withDecision(decision));
  }
}
