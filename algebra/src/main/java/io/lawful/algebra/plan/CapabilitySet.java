package io.lawful.algebra.plan;

import io.vavr.collection.List;

/**
 * The capabilities of one structure that a {@link Planner} has verified. An executor consults
 * nothing else.
 */
public record CapabilitySet(List<Capability> capabilities) {
  /** Whether the structure has a capability. */
  public boolean contains(Capability capability) {
    return capabilities.contains(capability);
  }

  /** Whether the structure has all that a strategy requires. */
  public boolean allows(Strategy strategy) {
    return strategy.needs().forAll(this::contains);
  }
}
