package io.lawful.matching;

import io.lawful.algebra.plan.Capability;
import io.lawful.matching.internal.rules.Planning;
import io.vavr.collection.List;

/**
 * A way to reach the stable matching. All give the same answer, and all need every rule to be path
 * independent.
 */
public enum Strategy implements io.lawful.algebra.plan.Strategy {
  /** Deferred acceptance on one thread, in which only the rejected propose again. */
  SEQUENTIAL,
  /** Keeps the solver's state, so that a change is repaired where it happens. */
  INCREMENTAL,
  /**
   * Each of the engine's workers has a share of both sides, and they exchange offers and
   * rejections.
   */
  PARTITIONED,
  /** Each worker sees the whole market and works on stale knowledge, which merges in any order. */
  REPLICATED;

  @Override
  public List<Capability> needs() {
    return List.of(Planning.PATH_INDEPENDENCE);
  }
}
