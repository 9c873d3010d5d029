package io.lawful.joins.internal.plan;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Structure;
import io.lawful.algebra.function.Homomorphism;
import io.lawful.algebra.plan.Capability;
import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Evaluation;
import io.lawful.algebra.plan.Planner;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Applies the first matching {@link OptimizerRule} to a node, and offers the rules what they share.
 */
final class LogicalOptimizer {
  private static final List<OptimizerRule> RULES =
      List.of(
          new SelectAlternativeRule(),
          new AbsorbSortRule(),
          new AggregateBeforeJoinRule(),
          new AggregateBeforeMapRule(),
          new SwapCommutingMapsRule());
  private static final List<Capability> AGGREGATE_CAPABILITIES =
      List.of(
          Capability.ASSOCIATIVITY,
          Capability.COMMUTATIVITY,
          Capability.IDEMPOTENCE,
          Capability.INVERSES);

  final Planner planner;
  final List<Structure<?>> claims;
  private final Set<Structure<?>> matchedClaims = new HashSet<>();

  LogicalOptimizer(Planner planner, List<Structure<?>> claims) {
    this.planner = planner;
    this.claims = claims;
  }

  PlanNode optimize(PlanNode node) {
    for (OptimizerRule rule : RULES) {
      Option<PlanNode> replacement = rule.apply(node, this);
      if (replacement.isDefined()) {
        return replacement.get();
      }
    }
    return node;
  }

  List<Structure<?>> listUnusedClaims() {
    return claims.filter(claim -> !matchedClaims.contains(claim));
  }

  /**
   * The operation of a node that is a user's plain aggregate, which is the only kind that may move.
   */
  static Option<Semigroup<Object>> findMovableOperation(PlanNode node) {
    return node.operator instanceof LogicalOperator.Aggregate(var _, AggregateSpec spec)
            && spec.kind() == AggregateSpec.Kind.USER_DEFINED
            && spec.threshold().isEmpty()
        ? Option.some(spec.semigroup())
        : Option.none();
  }

  /** The claim that a node maps into {@code sum} by a homomorphism. */
  @SuppressWarnings(
      "ReferenceEquality") // A claim is about the very function and operation that a node holds.
  Option<Homomorphism<?, ?>> findHomomorphism(PlanNode map, Semigroup<Object> sum) {
    return claims
        .find(claim ->
            claim instanceof Homomorphism<?, ?> linear
                && map.operator instanceof LogicalOperator.RowTransform transform
                && linear.function() == transform.userFunction()
                && linear.to() == sum)
        .map(claim -> (Homomorphism<?, ?>) claim);
  }

  /** Moving an aggregate must not cost it a strategy. */
  Option<String> findLostCapability(Semigroup<?> written, Semigroup<?> moved) {
    return AGGREGATE_CAPABILITIES
        .find(capability ->
            planner.objection(written, capability).isEmpty()
                && planner.objection(moved, capability).isDefined())
        .map(capability -> "the earlier aggregate would lack " + capability);
  }

  /** An optimized aggregate of {@code input}, on behalf of {@code original}. */
  PlanNode createAggregate(PlanNode original, PlanNode input, Semigroup<?> sum) {
    return optimize(
        original.derive(
            new LogicalOperator.Aggregate(
                "aggregate", AggregateSpec.of(sum, AggregateSpec.Kind.USER_DEFINED)),
            input));
  }

  /** The reordered plan if the claim allows its strategy, and otherwise the node as written. */
  PlanNode reorder(
      PlanNode node,
      Structure<?> claim,
      Evaluation strategy,
      Option<String> obstacle,
      Supplier<PlanNode> reordered) {
    matchedClaims.add(claim);
    Decision<Evaluation> decision =
        planner.choose(
            node.describe(),
            claim,
            List.of(strategy, Evaluation.AS_WRITTEN),
            candidate -> candidate == strategy ? obstacle : Option.none());
    return (decision.strategy() == strategy ? reordered.get() : node).withDecision(decision);
  }

  void markMatched(Structure<?> claim) {
    matchedClaims.add(claim);
  }
}
