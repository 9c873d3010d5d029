package io.lawful.algebra;

import java.util.concurrent.CancellationException;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * Least fixpoints by iteration.
 *
 * <p>An iteration need not end, so it gives up after a limit on its rounds. Interrupting the thread
 * stops it with a {@link CancellationException}.
 */
public final class Fixpoint {
  /** The limit on rounds where none is given. */
  public static final long DEFAULT_MAX_ROUNDS = 1_000_000;

  private Fixpoint() {}

  /** As {@link #naive(Pops, UnaryOperator, long)}, within {@link #DEFAULT_MAX_ROUNDS}. */
  public static <A> A naive(Pops<A> pops, UnaryOperator<A> step) {
    return naive(pops, step, DEFAULT_MAX_ROUNDS);
  }

  /**
   * Applies a monotone step, from {@code ⊥}, until nothing changes.
   *
   * @throws IllegalArgumentException if a round does not move up, which shows that the step is not
   *     monotone
   * @throws DivergenceException if the value still changes after {@code maxRounds}
   */
  public static <A> A naive(Pops<A> pops, UnaryOperator<A> step, long maxRounds) {
    PartialOrder<A> order = pops.order();
    A current = pops.bottom();
    for (long round = 0; ; round++) {
      A next = step.apply(current);
      if (!order.lessOrEqual(current, next)) {
        throw new IllegalArgumentException(
            "The step is not monotone: it led from " + current + " to " + next);
      }
      if (order.lessOrEqual(next, current)) {
        return current;
      }
      requireAnotherRound(round, maxRounds, next);
      current = next;
    }
  }

  /**
   * As {@link #semiNaive(CompleteDistributiveDioid, Object, BinaryOperator, long)}, within the
   * default limit.
   */
  public static <A> A semiNaive(
      CompleteDistributiveDioid<A> dioid, A start, BinaryOperator<A> derive) {
    return semiNaive(dioid, start, derive, DEFAULT_MAX_ROUNDS);
  }

  /**
   * The least fixpoint of a monotone function F, working from each round's news alone.
   *
   * @param start F(⊥)
   * @param derive given what was {@code known} and the {@code news}, what follows from the news:
   *     any value whose sum with {@code known ⊕ news} is F(known ⊕ news)
   * @throws DivergenceException if there is still news after {@code maxRounds}
   */
  public static <A> A semiNaive(
      CompleteDistributiveDioid<A> dioid, A start, BinaryOperator<A> derive, long maxRounds) {
    A known = dioid.zero();
    A news = start;
    for (long round = 0; !dioid.order().lessOrEqual(news, dioid.zero()); round++) {
      requireAnotherRound(round, maxRounds, news);
      A derived = derive.apply(known, news);
      known = dioid.plus(known, news);
      news = dioid.minus(derived, known);
    }
    return known;
  }

  private static <A> void requireAnotherRound(long round, long maxRounds, A changing) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Interrupted after " + round + " rounds");
    }
    if (round >= maxRounds) {
      throw new DivergenceException(
          "No fixpoint after " + round + " rounds; still changing: " + changing);
    }
  }
}
