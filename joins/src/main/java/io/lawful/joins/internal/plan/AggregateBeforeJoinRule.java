package io.lawful.joins.internal.plan;

import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.function.Bilinear;
import io.lawful.algebra.plan.Capability;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.joins.JoinKind;
import io.vavr.control.Option;

/**
 * Aggregates each side of an inner join whose function distributes over the sum, or is bilinear.
 */
final class AggregateBeforeJoinRule implements OptimizerRule {
  @Override
  @SuppressWarnings(
      "ReferenceEquality") // A claim is about the very function and operation that a node holds.
  public Option<PlanNode> apply(PlanNode node, LogicalOptimizer optimizer) {

    Semigroup<Object> sum = LogicalOptimizer.findMovableOperation(node).getOrNull();
    if (sum == null
        || !(node.input().operator instanceof LogicalOperator.Join join)
        || join.kernel().kind() != JoinKind.INNER) {
      return Option.none();
    }
    for (Structure<?> claim : optimizer.claims.prependAll(join.semiring())) {
      if (claim instanceof PreSemiring<?> semiring
          && semiring.multiplication() == join.userFunction()
          && semiring.addition() == sum) {
        return Option.some(
            optimizer.reorder(
                node,
                claim,
                Evaluation.SUM_BEFORE_PRODUCT,
                Option.none(),
                () -> aggregateSides(node, sum, sum, optimizer)));
      }
      if (claim instanceof Bilinear<?, ?, ?> bilinear
          && bilinear.function() == join.userFunction()
          && bilinear.to() == sum) {
        Option<String> obstacle =
            optimizer
                .planner
                .objection(sum, Capability.COMMUTATIVITY)
                .orElse(optimizer.findLostCapability(sum, bilinear.left()))
                .orElse(optimizer.findLostCapability(sum, bilinear.right()));
        return Option.some(
            optimizer.reorder(
                node,
                claim,
                Evaluation.AGGREGATE_BEFORE_JOIN,
                obstacle,
                () -> aggregateSides(node, bilinear.left(), bilinear.right(), optimizer)));
      }
    }
    return Option.none();
  }

  private static PlanNode aggregateSides(
      PlanNode aggregate, Semigroup<?> leftSum, Semigroup<?> rightSum, LogicalOptimizer optimizer) {
    PlanNode join = aggregate.input();
    return join.derive(
        join.operator,
        optimizer.createAggregate(aggregate, join.input(), leftSum),
        optimizer.createAggregate(aggregate, join.inputs.last(), rightSum));
  }
}
