package io.lawful.joins.internal.plan;

import io.lawful.algebra.DivergenceException;
import io.lawful.algebra.StableSemiring;
import io.lawful.algebra.support.Cancellation;
import io.lawful.algebra.support.ValueFormatter;
import io.lawful.joins.Progress;
import io.lawful.joins.internal.data.RowBatch;
import java.util.function.Supplier;

/** Reports the rounds of a recursion, and ends one that diverges. */
public final class IterationLimiter {
  // Rounds that any recursion may take, however few its facts.
  private static final long MIN_ROUND_LIMIT = 1_000;

  private IterationLimiter() {}

  /** How many rounds a rule that keeps making new facts gets. */
  public static long getMaxRoundCount(long inputRowCount) {
    return 1_000_000 + 2 * inputRowCount;
  }

  /**
   * Reports a round, and ends a recursion that has had too many. Over a p-stable semiring, a chain
   * of changes that is longer than p + 1 times the number of facts has gone round a cycle that
   * never converges.
   *
   * @param maxRoundCount the limit for a rule that keeps making new facts
   */
  public static void checkRound(
      LogicalOperator.RecursiveQuery loop,
      ExecutionOptions options,
      Progress progress,
      long maxRoundCount,
      Supplier<RowBatch> pendingFacts) {
    Cancellation.throwIfInterrupted();
    options.listener().forEach(listener -> listener.accept(progress));
    long roundsPerFact =
        loop.pops().getOrNull() instanceof StableSemiring<?> stable ? stable.stability() + 1L : 1;
    long limit =
        MIN_ROUND_LIMIT
            + roundsPerFact
                * (loop.pops().isDefined()
                    ? Math.min(progress.factCount(), maxRoundCount)
                    : maxRoundCount);
    if (progress.round() > options.maxRounds().getOrElse(limit)) {
      throw createDivergenceError(
          loop,
          "No fixpoint after " + progress.round() + " rounds (withinRounds allows more)",
          pendingFacts.get());
    }
  }

  /** Names the first of some facts that are still changing. */
  public static DivergenceException createDivergenceError(
      LogicalOperator.RecursiveQuery loop, String cause, RowBatch pendingFacts) {
    boolean set = loop.pops().isDefined() && !loop.variable().valued();
    return new DivergenceException(
        cause
            + "; still changing: "
            + ValueFormatter.format(pendingFacts.keys().get(0))
            + (set ? "" : " → " + ValueFormatter.format(pendingFacts.values().get(0))));
  }
}
