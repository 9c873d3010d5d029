package io.lawful.joins.internal.plan;

import static io.lawful.joins.StreamProperty.CHANGES;

import io.lawful.algebra.instances.Booleans;
import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.StreamProperty;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Decides what the replicas of a pipeline exchange. */
public final class ReplicationPlanner {
  private ReplicationPlanner() {}

  /** Replicas learn of changes in different orders, so the plan relies on none. */
  public static PhysicalPlan plan(PlanNode table, ExecutionOptions options, Workload workload) {
    PhysicalPlan plan =
        PhysicalPlan.of(
            List.of(table),
            options,
            ExecutionMode.replicated(workload.outOfOrder()),
            root -> root.withDecision(selectStrategy(root, options.planner())));

    List<String> labels =
        List.ofAll(plan.root().listNodes())
            .flatMap(node ->
                node.operator instanceof LogicalOperator.Input input
                    ? List.of(input.label())
                    : List.empty());
    if (labels.distinct().size() < labels.size()) {
      throw new IllegalArgumentException(
          "Replicas know inputs by name, so the names must differ, unlike "
              + labels.mkString(", "));
    }
    return new PhysicalPlan(
        plan.root(),
        plan.outputs(),
        plan.unusedClaims(),
        options,
        ExecutionMode.replicated(workload));
  }

  private static PlanNode skipTransforms(PlanNode root) {
    PlanNode node = root;
    while (node.operator instanceof LogicalOperator.RowTransform) {
      node = node.input();
    }
    return node;
  }

  private static Decision<Evaluation> selectStrategy(PlanNode root, Planner planner) {
    PlanNode last = skipTransforms(root);
    List<Evaluation> candidates =
        List.of(Evaluation.MERGE_RESULTS, Evaluation.REPLICA_TOTALS, Evaluation.SHARE_INPUTS);
    if (!(last.operator instanceof LogicalOperator.Aggregate aggregate) || !last.is(CHANGES)) {
      return planner
          .believing()
          .choose(
              "replicas",
              Booleans.or(),
              candidates,
              strategy ->
                  Option.when(
                      strategy != Evaluation.SHARE_INPUTS,
                      "the pipeline does not end in an aggregate"));
    }
    Option<String> obstacle =
        List.ofAll(last.input().listNodes())
            .filter(node -> node.is(CHANGES))
            .flatMap(ReplicationPlanner::findObstacle)
            .headOption();
    return (aggregate.spec().isUserDefined() ? planner : planner.believing())
        .choose(
            "replicas",
            aggregate.spec().semigroup(),
            candidates,
            strategy -> strategy == Evaluation.SHARE_INPUTS ? Option.none() : obstacle);
  }

  /**
   * Why an operator's rows are not the union of what each replica would get from its own inserts.
   */
  private static Option<String> findObstacle(PlanNode node) {
    if (node.operator instanceof LogicalOperator.Input) {
      return Option.when(
          !node.is(StreamProperty.MONOTONE),
          "a row that one replica added may be deleted at another");
    }
    boolean linear =
        switch (node.operator) {
          case LogicalOperator.RowTransform _, LogicalOperator.Union _ -> true;
          case LogicalOperator.Join join ->
              node.is(StreamProperty.MONOTONE)
                  && (!node.inputs.last().is(CHANGES)
                      || (!node.input().is(CHANGES) && join.kernel().kind().emitsPairs()));
          case LogicalOperator.Values _,
              LogicalOperator.StreamSource _,
              LogicalOperator.PartitionedSource _,
              LogicalOperator.Input _,
              LogicalOperator.RecursiveReference _,
              LogicalOperator.SortWithinKey _,
              LogicalOperator.Aggregate _,
              LogicalOperator.Barrier _,
              LogicalOperator.PlanAlternatives _,
              LogicalOperator.RecursiveQuery _ ->
              false;
        };

    return Option.when(
        !linear, node.operator.name() + " brings together rows of different replicas");
  }
}
