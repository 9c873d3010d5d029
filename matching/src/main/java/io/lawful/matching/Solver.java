package io.lawful.matching;

import io.lawful.algebra.plan.Planner;
import io.lawful.joins.engine.Engine;

/**
 * Which stable matching is wanted, and what may be used to reach it.
 *
 * <pre>{@code
 * market.solve(Solver.bestFor(Side.RECEIVERS).forcing(Strategy.PARTITIONED));
 * }</pre>
 */
public record Solver(Side optimalFor, Engine engine, Planner planner) {
  /**
   * One side's best stable matching, on every core, believing that each rule is lawful until it is
   * caught out.
   */
  public static Solver bestFor(Side side) {
    return new Solver(side, Engine.embedded(), Planner.trusting());
  }

  /** This solver, with its workers on an engine. */
  public Solver on(Engine other) {
    return new Solver(optimalFor, other, planner);
  }

  /** This solver, with a planner that may have law reports on the rules. */
  public Solver plannedBy(Planner other) {
    return new Solver(optimalFor, engine, other);
  }

  /**
   * This solver, taking a {@link Strategy} or a {@link Plan.Choosing} if that is safe, and failing
   * if not.
   */
  public Solver forcing(io.lawful.algebra.plan.Strategy strategy) {
    return plannedBy(planner.forcing(strategy));
  }
}
