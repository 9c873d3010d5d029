package io.lawful.joins.internal.plan;

import io.vavr.Tuple;
import io.vavr.collection.List;
import java.util.HashMap;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Merges equal subplans: those with the same operators, functions and inputs. */
final class SubplanDeduplicator {
  private SubplanDeduplicator() {}

  static PlanNode deduplicate(PlanNode root) {
    Map<Object, PlanNode> nodesByKey = new HashMap<>();
    Map<PlanNode, String> labels = new HashMap<>();
    Map<PlanNode, PlanNode> representatives = new HashMap<>();
    for (PlanNode node : root.listNodes()) {
      List<PlanNode> inputs = node.inputs.map(input -> representatives.getOrDefault(input, input));
      PlanNode representative =
          nodesByKey.computeIfAbsent(
              Tuple.of(getSharingKey(node), inputs, node.decisions),
              _ -> inputs.equals(node.inputs) ? node : node.withInputs(inputs));
      representatives.put(node, representative);
      if (!node.origin.label().isEmpty()) {
        labels.putIfAbsent(representative, node.origin.label());
      }
    }
    PlanNode shared = representatives.getOrDefault(root, root);
    if (labels.isEmpty()) {
      return shared;
    }
    // A table and its named copy are one node, which takes the name.
    Map<PlanNode, PlanNode> labelled = new HashMap<>();
    for (PlanNode node : shared.listNodes()) {
      labelled.put(
          node,
          node.withInputs(node.inputs.map(input -> labelled.getOrDefault(input, input)))
              .withLabel(labels.getOrDefault(node, "")));
    }
    return labelled.getOrDefault(shared, shared);
  }

  private static Object getSharingKey(PlanNode node) {
    return switch (node.operator) {
      case LogicalOperator.Join join ->
          Tuple.of(join.name(), join.userFunction(), join.algorithm(), join.semiring());
      // Hashing a stream's Iterable could read it.
      case LogicalOperator.Values _,
          LogicalOperator.StreamSource _,
          LogicalOperator.PartitionedSource _ ->
          new Identity(node.operator);
      case LogicalOperator.Input _,
          LogicalOperator.RecursiveReference _,
          LogicalOperator.RowTransform _,
          LogicalOperator.Union _,
          LogicalOperator.SortWithinKey _,
          LogicalOperator.Aggregate _,
          LogicalOperator.Barrier _,
          LogicalOperator.PlanAlternatives _,
          LogicalOperator.RecursiveQuery _ ->
          node.operator;
    };
  }

  private record Identity(Object value) {
    @Override
    @SuppressWarnings("ReferenceEquality") // That is its purpose.
    public boolean equals(@Nullable Object other) {
      return other instanceof Identity identity && identity.value == value;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(value);
    }
  }
}
