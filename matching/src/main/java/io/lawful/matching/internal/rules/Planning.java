package io.lawful.matching.internal.rules;

import io.lawful.algebra.law.LawId;
import io.lawful.algebra.plan.Capability;
import io.lawful.algebra.plan.Decision;
import io.lawful.algebra.plan.Planner;
import io.lawful.matching.ChoiceRule;
import io.lawful.matching.Plan;
import io.lawful.matching.Solver;
import io.lawful.matching.Strategy;
import io.lawful.matching.UnlawfulRuleException;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Puts a market's rules and size to the planner. */
public final class Planning {
  public static final LawId PATH_INDEPENDENCE_LAW = LawId.of("path independence");
  public static final LawId CONTRACTION_LAW = LawId.of("picks only what is offered");

  /** What every strategy needs of every rule. */
  public static final Capability PATH_INDEPENDENCE =
      Capability.of("path independence", ChoiceRule.class, PATH_INDEPENDENCE_LAW, CONTRACTION_LAW);

  /** What the code that keeps cutoffs needs. */
  public static final Capability BEST_K =
      new Capability("\"best k of a total order\"", Quotas::isBest, List.empty());

  private static final int ROWS_WORTH_PARTITIONS = 100_000;
  private static final ChoiceRule<Integer> BEST = ChoiceRule.best(1, Comparator.naturalOrder());

  /** How a market is used. */
  public enum Use {
    ONCE,
    LIVE,
    REPLICA
  }

  private Planning() {}

  /** For a market of capacities. */
  public static Plan of(Solver solver, Use use, int rows) {
    return of(solver, use, rows, BEST, () -> false);
  }

  public static <T> Plan of(Solver solver, Use use, Book<T> book) {
    Optional<ChoiceRule<T>> weakest =
        book.rules()
            .filter(rule -> !allows(solver, rule))
            .findFirst()
            .or(() -> book.rules().filter(rule -> !Quotas.isBest(rule)).findFirst());
    return of(
        solver, use, book.size(), weakest.isPresent() ? weakest.get() : BEST, book::repeatsAPair);
  }

  static boolean allows(Solver solver, ChoiceRule<?> rule) {
    return judge(solver, rule).objection(rule, PATH_INDEPENDENCE).isEmpty();
  }

  private static Planner judge(Solver solver, ChoiceRule<?> rule) {
    return rule instanceof Quotas<?> ? solver.planner().believing() : solver.planner();
  }

  private static Plan of(
      Solver solver, Use use, int rows, ChoiceRule<?> weakest, BooleanSupplier repeatsAPair) {
    Planner planner = judge(solver, weakest);
    planner
        .objection(weakest, PATH_INDEPENDENCE)
        .forEach(reason -> {
          throw new UnlawfulRuleException(
              "A stable matching may not exist under one of the rules: " + reason);
        });
    List<Strategy> candidates =
        use == Use.REPLICA
            ? List.of(Strategy.REPLICATED)
            : List.of(
                Strategy.INCREMENTAL,
                Strategy.PARTITIONED,
                Strategy.REPLICATED,
                Strategy.SEQUENTIAL);
    Decision<Strategy> strategy =
        planner.choose(
            "the matching",
            weakest,
            candidates,
            candidate ->
                planner.forced().contains(candidate)
                    ? Option.none()
                    : slower(candidate, solver, use, rows));
    boolean keepsState = use == Use.REPLICA || strategy.strategy() == Strategy.INCREMENTAL;
    if (keepsState && !solver.engine().sharesMemory()) {
      throw new IllegalArgumentException(
          "A matching that follows changes keeps its state in this JVM, so it cannot run on "
              + solver.engine()
              + "; call on(Engine.embedded()), or solve it once");
    }
    Decision<Plan.Choosing> choosing =
        planner.choose(
            "the choices",
            weakest,
            List.of(Plan.Choosing.values()),
            candidate ->
                candidate == Plan.Choosing.RULES
                    ? Option.none()
                    : Option.when(
                            !keepsState
                                && (use == Use.LIVE
                                    || strategy.strategy() == Strategy.REPLICATED
                                    || !solver.engine().sharesMemory()),
                            "this strategy cannot keep cutoffs")
                        .orElse(() ->
                            Option.when(repeatsAPair.getAsBoolean(), "a pair has several rows")));
    for (io.lawful.algebra.plan.Strategy forced : planner.forced()) {
      if (forced != strategy.strategy() && forced != choosing.strategy()) {
        throw new IllegalArgumentException(
            "Cannot force "
                + forced.label()
                + ": this matching, run in this way, has no such choice");
      }
    }
    return new Plan(solver.optimalFor(), strategy, choosing, keepsState);
  }

  private static Option<String> slower(Strategy candidate, Solver solver, Use use, int rows) {
    return switch (candidate) {
      case INCREMENTAL -> Option.when(use == Use.ONCE, "nothing will change");
      case PARTITIONED ->
          Option.when(solver.engine().workers() == 1, "there is one worker")
              .orElse(Option.when(rows < ROWS_WORTH_PARTITIONS, "there are too few rows to share"));
      case REPLICATED ->
          Option.when(use != Use.REPLICA, "its workers would repeat one another's work");
      case SEQUENTIAL -> Option.none();
    };
  }
}
