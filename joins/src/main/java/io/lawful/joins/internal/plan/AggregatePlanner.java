package io.lawful.joins.internal.plan;

import static io.lawful.joins.StreamProperty.BOUNDED;
import static io.lawful.joins.StreamProperty.CHANGES;
import static io.lawful.joins.StreamProperty.MONOTONE;
import static io.lawful.joins.StreamProperty.ORDERED_BY_KEY;
import static io.lawful.joins.StreamProperty.UNIQUE_KEY;

import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Structure;
import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.lawful.joins.internal.data.BatchKernels;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.RowFunction;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Comparator;

/** Selects each aggregate's strategy, and adds a barrier where a stream needs one. */
record AggregatePlanner(Planner planner, ExecutionMode mode) {
  private static final List<Evaluation> BATCH_STRATEGIES =
      List.of(Evaluation.COMBINE_EARLY, Evaluation.ORDERED_CHUNKS, Evaluation.SEQUENTIAL_FOLD);
  private static final List<Evaluation> INCREMENTAL_STRATEGIES =
      List.of(Evaluation.RUNNING_TOTAL, Evaluation.SUBTRACT, Evaluation.TREE, Evaluation.REFOLD);

  PlanNode plan(PlanNode node) {
    PlanNode decided = node;
    if (node.operator instanceof LogicalOperator.SortWithinKey sorted
        && mode.streaming()
        && node.input().is(CHANGES)
        && node.freeVariables.isEmpty()) {
      // A barrier emits all its rows in one batch.
      Comparator<Object> order = sorted.order();
      decided =
          node.derive(
              new LogicalOperator.RowTransform(
                  sorted.name(),
                  LogicalOperator.TransformKind.MAP,
                  rows -> BatchKernels.sorted(MaterializedRows.of(rows), order)),
              PropertyDeriver.addProperties(
                  addBarrier(PropertyDeriver.addProperties(node, mode)), mode));
    }
    if (node.operator instanceof LogicalOperator.Aggregate aggregate) {
      AggregateSpec spec = aggregate.spec();
      if (node.input().is(UNIQUE_KEY) && spec.threshold().isEmpty() && spec.order().isEmpty()) {
        return node.input();
      }
      decided = selectStrategy(node, spec);
      if (spec.kind() == AggregateSpec.Kind.GROUP
          && spec.order().isEmpty()
          && !isOrdered(node.input())) {
        decided =
            node.derive(
                new LogicalOperator.RowTransform(
                    "canonical order",
                    LogicalOperator.TransformKind.MAP,
                    RowFunction.map(KeyHashing::sortCanonically)),
                addPropertiesAndBarrier(decided));
      }
    }
    return addPropertiesAndBarrier(decided);
  }

  /** The strategy that {@link #plan} selected for an aggregate. */
  static Evaluation getStrategy(PlanNode aggregate) {
    return aggregate
        .decisions
        .map(Decision::strategy)
        .filter(strategy ->
            BATCH_STRATEGIES.contains(strategy) || INCREMENTAL_STRATEGIES.contains(strategy))
        .head();
  }

  private static boolean isOrdered(PlanNode input) {
    return input.is(UNIQUE_KEY) || (input.is(ORDERED_BY_KEY) && input.is(MONOTONE));
  }

  /** Adds a node's properties and, if a stream needs one, a barrier. */
  private PlanNode addPropertiesAndBarrier(PlanNode decided) {
    PlanNode planned = PropertyDeriver.addProperties(decided, mode);
    return mode.streaming()
            && planned.freeVariables.isEmpty()
            && !planned.is(MONOTONE)
            && !planned.is(BOUNDED)
        ? PropertyDeriver.addProperties(addBarrier(planned), mode)
        : planned;
  }

  private PlanNode selectStrategy(PlanNode node, AggregateSpec spec) {
    PlanNode input = node.input();
    Planner verifier = spec.selectPlanner(planner);
    boolean live = input.is(CHANGES) && node.freeVariables.isEmpty();
    Option<String> orderMatters = verifier.objection(spec.semigroup(), Evaluation.COMBINE_EARLY);

    if (orderMatters.isDefined()
        && spec.kind() != AggregateSpec.Kind.GROUP
        && spec.order().isEmpty()
        && !isOrdered(input)) {
      throw new IllegalArgumentException(
          "Cannot run "
              + node.describe()
              + ": "
              + orderMatters.get()
              + ", and the rows that leave "
              + input.describe()
              + " have no order; call sorted(order) first");
    }
    PlanNode decided =
        node.withDecision(
            verifier.choose(
                node.describe(),
                spec.semigroup(),
                live ? INCREMENTAL_STRATEGIES : BATCH_STRATEGIES,
                strategy -> findObstacle(strategy, input, spec)));
    if (!live || !input.is(MONOTONE)) {
      return decided;
    }
    if (spec.threshold().isDefined()) {
      return decided.withDecision(
          selectTermination(
              verifier, node, spec.threshold().get().laws(), Evaluation.STOP_AT_THRESHOLD));
    }
    return mode.streaming() && spec.kind() != AggregateSpec.Kind.DISTINCT
        ? decided.withDecision(
            selectTermination(verifier, node, spec.semigroup(), Evaluation.STOP_EARLY))
        : decided;
  }

  private static Decision<Evaluation> selectTermination(
      Planner verifier, PlanNode node, Structure<?> laws, Evaluation early) {
    return verifier.choose(
        node.describe(), laws, List.of(early, Evaluation.READ_ALL), strategy -> Option.none());
  }

  private static Option<String> findObstacle(
      Evaluation strategy, PlanNode input, AggregateSpec spec) {
    if (strategy == Evaluation.RUNNING_TOTAL && !input.is(MONOTONE)) {
      return Option.some("rows may be retracted");
    }
    return Option.when(
        spec.order().isDefined()
            && (strategy == Evaluation.RUNNING_TOTAL || strategy == Evaluation.ORDERED_CHUNKS),
        "rows must be sorted first");
  }

  private static PlanNode addBarrier(PlanNode node) {
    Option<Object> top =
        node.operator instanceof LogicalOperator.Aggregate aggregate
                && node.uses(Evaluation.STOP_EARLY)
            ? ((Semilattice<Object>) aggregate.spec().semigroup()).top()
            : Option.none();
    return node.derive(
        new LogicalOperator.Barrier(
            "wait for the end of input",
            value -> top.exists(greatest -> KeyHashing.equal(greatest, value))),
        node);
  }
}
