package io.lawful.joins.internal.plan;

import static io.lawful.joins.StreamProperty.BATCHED;
import static io.lawful.joins.StreamProperty.BOUNDED;
import static io.lawful.joins.StreamProperty.CHANGES;
import static io.lawful.joins.StreamProperty.DUPLICATES;
import static io.lawful.joins.StreamProperty.MONOTONE;
import static io.lawful.joins.StreamProperty.ONE_KEY;
import static io.lawful.joins.StreamProperty.ORDERED;
import static io.lawful.joins.StreamProperty.ORDERED_BY_KEY;
import static io.lawful.joins.StreamProperty.PARTITIONED;
import static io.lawful.joins.StreamProperty.UNIQUE_KEY;

import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Workload;
import io.lawful.joins.JoinKind;
import io.lawful.joins.JoinSide;
import io.lawful.joins.StreamProperty;
import java.util.EnumSet;
import java.util.Set;

/** Derives the properties that each operator preserves or establishes. */
final class PropertyDeriver {
  private final PlanNode node;
  private final Set<StreamProperty> derived = EnumSet.noneOf(StreamProperty.class);

  private PropertyDeriver(PlanNode node) {
    this.node = node;
  }

  /** A node with its properties, given its decisions and its inputs' properties. */
  static PlanNode addProperties(PlanNode node, ExecutionMode mode) {
    return node.withProperties(new PropertyDeriver(node).derive(mode));
  }

  private Set<StreamProperty> derive(ExecutionMode mode) {
    inherit(MONOTONE, BOUNDED);
    set(node.inputs.exists(input -> input.is(CHANGES)), CHANGES);
    set(node.inputs.exists(input -> input.is(DUPLICATES)), DUPLICATES);
    switch (node.operator) {
      case LogicalOperator.Values values -> {
        set(true, ORDERED);
        set(values.uniqueKeys(), UNIQUE_KEY);
      }
      case LogicalOperator.StreamSource _ -> {
        set(true, ORDERED);
        set(false, BOUNDED);
        set(mode.streaming(), CHANGES);
      }
      case LogicalOperator.PartitionedSource _ -> set(false, ORDERED);
      case LogicalOperator.Input input -> deriveForInput(input, mode);
      case LogicalOperator.RecursiveReference variable -> set(variable.uniqueKeys(), UNIQUE_KEY);
      case LogicalOperator.RowTransform transform -> deriveForTransform(transform.kind());
      case LogicalOperator.Join join -> deriveForJoin(join);
      case LogicalOperator.Aggregate aggregate -> deriveForAggregate(aggregate.spec());
      case LogicalOperator.RecursiveQuery loop -> {
        set(
            derived.contains(MONOTONE)
                && RecursionPlanner.isSemiNaive(node)
                && !loop.variable().valued(),
            MONOTONE);
        set(loop.variable().uniqueKeys(), UNIQUE_KEY);
        set(derived.contains(DUPLICATES) && loop.pops().isEmpty(), DUPLICATES);
      }
      case LogicalOperator.Barrier _ -> {
        inherit(UNIQUE_KEY, ONE_KEY);
        set(true, MONOTONE);
      }
      case LogicalOperator.SortWithinKey _ -> {
        inherit(UNIQUE_KEY, ONE_KEY);
        set(!derived.contains(CHANGES), ORDERED_BY_KEY, PARTITIONED, BATCHED);
      }
      case LogicalOperator.Union _, LogicalOperator.PlanAlternatives _ -> {
        if (!derived.contains(CHANGES)) {
          inherit(ORDERED, ORDERED_BY_KEY);
        }
      }
    }

    set(
        derived.contains(ORDERED_BY_KEY)
            || derived.contains(ORDERED)
            || derived.contains(UNIQUE_KEY),
        ORDERED_BY_KEY);
    set(derived.contains(MONOTONE) || !derived.contains(CHANGES), MONOTONE);
    return derived;
  }

  private void deriveForInput(LogicalOperator.Input input, ExecutionMode mode) {
    Workload workload = mode.workload();
    if (workload.changes() == Workload.Changes.NONE) {
      derived.addAll(node.input().properties);
      return;
    }
    boolean grows = workload.changes() == Workload.Changes.INSERTS && !input.keyed();
    set(true, CHANGES);
    set(false, BOUNDED);
    set(grows, MONOTONE);
    set(grows && !workload.reorders() && node.input().is(ORDERED), ORDERED);
    set(input.keyed(), UNIQUE_KEY);
    set(mode.passesDuplicates(), DUPLICATES);
  }

  private void deriveForTransform(LogicalOperator.TransformKind kind) {
    inherit(ORDERED);
    if (kind.keepsKeys()) {
      inherit(ORDERED_BY_KEY, BATCHED, PARTITIONED, ONE_KEY);
    }
    if (kind == LogicalOperator.TransformKind.MAP
        || kind == LogicalOperator.TransformKind.FILTER
        || kind == LogicalOperator.TransformKind.REFINE) {
      inherit(UNIQUE_KEY);
    }
    set(derived.contains(ONE_KEY) || kind == LogicalOperator.TransformKind.GATHER, ONE_KEY);
  }

  private void deriveForJoin(LogicalOperator.Join join) {
    PlanNode left = node.input();
    PlanNode right = node.inputs.last();
    JoinKind kind = join.kernel().kind();
    boolean mayLoseRows =
        (kind.keepsUnmatched(JoinSide.LEFT) && right.is(CHANGES))
            || (kind.keepsUnmatched(JoinSide.RIGHT) && left.is(CHANGES));
    set(derived.contains(MONOTONE) && !mayLoseRows, MONOTONE);
    set(
        join.kernel().keepsKeys()
            && left.is(UNIQUE_KEY)
            && (right.is(UNIQUE_KEY) || !kind.emitsPairs()),
        UNIQUE_KEY);
    set(left.is(DUPLICATES) || (kind.emitsPairs() && right.is(DUPLICATES)), DUPLICATES);
  }

  private void deriveForAggregate(AggregateSpec spec) {
    inherit(ONE_KEY);
    set(true, UNIQUE_KEY);
    set(!derived.contains(CHANGES), PARTITIONED, BATCHED);
    set(false, DUPLICATES);
    set(
        derived.contains(MONOTONE)
            && (spec.kind() == AggregateSpec.Kind.DISTINCT
                || node.uses(Evaluation.STOP_AT_THRESHOLD)),
        MONOTONE);
  }

  /** Has each of these that all inputs have. */
  private void inherit(StreamProperty... properties) {
    for (StreamProperty property : properties) {
      set(node.inputs.forAll(input -> input.is(property)), property);
    }
  }

  private void set(boolean holds, StreamProperty... properties) {
    for (StreamProperty property : properties) {
      if (holds) {
        derived.add(property);
      } else {
        derived.remove(property);
      }
    }
  }
}
