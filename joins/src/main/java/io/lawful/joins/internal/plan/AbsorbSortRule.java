package io.lawful.joins.internal.plan;

import io.lawful.algebra.plan.Evaluation;
import io.lawful.joins.internal.data.RowBatch;
import io.vavr.Function1;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * Removes a sort below a commutative aggregate. Below any other, the sort becomes the order of its
 * state.
 */
final class AbsorbSortRule implements OptimizerRule {
  @Override
  public Option<PlanNode> apply(PlanNode node, LogicalOptimizer optimizer) {

    if (!(node.operator instanceof LogicalOperator.Aggregate(String name, AggregateSpec spec))) {
      return Option.none();
    }
    List<PlanNode> transforms = List.empty();
    PlanNode below = node.input();
    while (below.operator instanceof LogicalOperator.RowTransform transform
        && transform.kind().keepsKeys()) {
      transforms = transforms.prepend(below);
      below = below.input();
    }
    if (!(below.operator instanceof LogicalOperator.SortWithinKey sort)) {
      return Option.none();
    }
    if (spec.selectPlanner(optimizer.planner)
        .objection(spec.semigroup(), Evaluation.COMBINE_EARLY)
        .isEmpty()) {
      return Option.some(
          optimizer.optimize(
              transforms
                  .append(node)
                  .foldLeft(below.input(), (input, next) -> next.withInputs(List.of(input)))));
    }
    List<Function1<RowBatch, RowBatch>> functions =
        transforms.map(
            transform -> ((LogicalOperator.RowTransform) transform.operator).batchFunction());
    return Option.some(
        node.derive(
            new LogicalOperator.Aggregate(
                "sorted " + name,
                spec.sortedBy(
                    sort.order(),
                    rows -> functions.foldLeft(rows, (batch, function) -> function.apply(batch)))),
            below.input()));
  }
}
