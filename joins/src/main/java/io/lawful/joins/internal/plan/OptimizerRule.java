package io.lawful.joins.internal.plan;

import io.vavr.control.Option;

/** One rewrite of a logical plan that laws make safe. */
interface OptimizerRule {
  /** What replaces a node whose inputs are optimized, if this rule matches it. */
  Option<PlanNode> apply(PlanNode node, LogicalOptimizer optimizer);
}
