package io.lawful.matching;

import io.lawful.algebra.plan.Capability;
import io.lawful.algebra.plan.Decision;
import io.lawful.matching.internal.rules.Planning;
import io.vavr.collection.List;
import java.util.Locale;

/**
 * How a market is solved, and why. {@code toString} prints it.
 *
 * @param optimalFor the side that gets its best stable matching
 * @param keepsState whether a change is repaired, and not solved afresh
 */
public record Plan(
    Side optimalFor, Decision<Strategy> solving, Decision<Choosing> choosing, boolean keepsState) {
  /** How participants' choices are made. */
  public enum Choosing implements io.lawful.algebra.plan.Strategy {
    /** By comparing with each participant's worst accepted row, on primitive arrays. */
    CUTOFFS,
    /** By asking each rule. */
    RULES;

    @Override
    public List<Capability> needs() {
      return List.of(this == CUTOFFS ? Planning.BEST_K : Planning.PATH_INDEPENDENCE);
    }
  }

  /** The strategy chosen. */
  public Strategy strategy() {
    return solving.strategy();
  }

  /** Whether it is {@link Choosing#CUTOFFS}. */
  public boolean usesCutoffs() {
    return choosing.strategy() == Choosing.CUTOFFS;
  }

  @Override
  public String toString() {
    return "best for "
        + optimalFor.name().toLowerCase(Locale.ROOT)
        + "\nstrategy: "
        + solving
        + "\nchoices: "
        + choosing;
  }
}
