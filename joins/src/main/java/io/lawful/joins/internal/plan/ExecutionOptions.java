package io.lawful.joins.internal.plan;

import io.lawful.algebra.Structure;
import io.lawful.algebra.plan.Planner;
import io.lawful.joins.Progress;
import io.lawful.joins.algorithm.JoinAlgorithm;
import io.lawful.joins.algorithm.JoinAlgorithms;
import io.lawful.joins.engine.Engine;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Consumer;

/** How a table is run. What is not set has its default. */
public record ExecutionOptions(
    Option<Engine> chosenEngine,
    Option<JoinAlgorithm> chosenAlgorithm,
    Option<Planner> chosenPlanner,
    List<Structure<?>> claims,
    Option<Consumer<Progress>> listener,
    Option<Long> maxRounds) {
  public static final ExecutionOptions DEFAULT =
      new ExecutionOptions(
          Option.none(), Option.none(), Option.none(), List.empty(), Option.none(), Option.none());

  public Engine engine() {
    return chosenEngine.getOrElse(Engine::embedded);
  }

  public JoinAlgorithm algorithm() {
    return chosenAlgorithm.getOrElse(JoinAlgorithms::automatic);
  }

  public Planner planner() {
    return chosenPlanner.getOrElse(Planner::trusting);
  }

  public ExecutionOptions on(Engine engine) {
    return new ExecutionOptions(
        Option.some(engine), chosenAlgorithm, chosenPlanner, claims, listener, maxRounds);
  }

  public ExecutionOptions using(JoinAlgorithm algorithm) {
    return new ExecutionOptions(
        chosenEngine, Option.some(algorithm), chosenPlanner, claims, listener, maxRounds);
  }

  public ExecutionOptions plannedBy(Planner planner) {
    return new ExecutionOptions(
        chosenEngine, chosenAlgorithm, Option.some(planner), claims, listener, maxRounds);
  }

  public ExecutionOptions knowing(Structure<?> claim) {
    return new ExecutionOptions(
        chosenEngine, chosenAlgorithm, chosenPlanner, claims.prepend(claim), listener, maxRounds);
  }

  public ExecutionOptions reportingTo(Consumer<Progress> progress) {
    return new ExecutionOptions(
        chosenEngine, chosenAlgorithm, chosenPlanner, claims, Option.some(progress), maxRounds);
  }

  public ExecutionOptions withinRounds(long rounds) {
    if (rounds < 1) {
      throw new IllegalArgumentException("rounds must be >= 1, but was " + rounds);
    }
    return new ExecutionOptions(
        chosenEngine, chosenAlgorithm, chosenPlanner, claims, listener, Option.some(rounds));
  }

  /** These options, with the other's where these have none. */
  public ExecutionOptions orElse(ExecutionOptions other) {
    return new ExecutionOptions(
        chosenEngine.orElse(other.chosenEngine),
        chosenAlgorithm.orElse(other.chosenAlgorithm),
        chosenPlanner.orElse(other.chosenPlanner),
        other.claims.isEmpty() ? claims : claims.appendAll(other.claims).distinct(),
        listener.orElse(other.listener),
        maxRounds.orElse(other.maxRounds));
  }
}
