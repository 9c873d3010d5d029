package io.lawful.joins.internal.plan;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.function.Commuting;
import io.lawful.algebra.plan.Evaluation;
import io.vavr.control.Option;

/** Swaps two commuting maps below an aggregate, so that the homomorphism can move above it. */
final class SwapCommutingMapsRule implements OptimizerRule {
  @Override
  @SuppressWarnings(
      "ReferenceEquality") // A claim is about the very function and operation that a node holds.
  public Option<PlanNode> apply(PlanNode node, LogicalOptimizer optimizer) {

    Semigroup<Object> sum = LogicalOptimizer.findMovableOperation(node).getOrNull();
    if (sum == null || !(node.input().operator instanceof LogicalOperator.RowTransform second)) {
      return Option.none();
    }
    PlanNode first = node.input().input();
    return optimizer
        .findHomomorphism(first, sum)
        .flatMap(linear ->
            optimizer
                .claims
                .find(claim ->
                    claim instanceof Commuting<?> both
                        && ((both.f() == linear.function() && both.g() == second.userFunction())
                            || (both.g() == linear.function()
                                && both.f() == second.userFunction())))
                .map(claim -> {
                  optimizer.markMatched(linear);
                  return optimizer.reorder(
                      node,
                      claim,
                      Evaluation.SWAP_MAPS,
                      Option.none(),
                      () ->
                          optimizer.createAggregate(
                              node,
                              first.derive(
                                  first.operator, node.input().derive(second, first.input())),
                              sum));
                }));
  }
}
