package io.lawful.joins.internal.plan;

import io.lawful.algebra.plan.Evaluation;
import io.vavr.control.Option;

/** Maps the totals, and not each row, if the map is a homomorphism. */
final class AggregateBeforeMapRule implements OptimizerRule {
  @Override
  public Option<PlanNode> apply(PlanNode node, LogicalOptimizer optimizer) {

    return LogicalOptimizer.findMovableOperation(node)
        .flatMap(sum ->
            optimizer
                .findHomomorphism(node.input(), sum)
                .map(claim ->
                    optimizer.reorder(
                        node,
                        claim,
                        Evaluation.AGGREGATE_BEFORE_MAP,
                        optimizer.findLostCapability(sum, claim.from()),
                        () ->
                            node.input()
                                .derive(
                                    node.input().operator,
                                    optimizer.createAggregate(
                                        node, node.input().input(), claim.from())))));
  }
}
