package io.lawful.algebra.law;

import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Something to try on tuples of values: a law, or a check that is no equation.
 *
 * @param arity how many values one attempt takes
 * @param applies whether the values meet the premises
 * @param violation how the values break it, if they do
 */
public record Trial<A>(
    int arity,
    Predicate<List<A>> applies,
    Function<List<A>, Option<String>> violation,
    Domain<?> domain) {
  /** The most cases that {@link #exhaust} takes on. */
  public static final long MAX_CASES = 100_000_000;

  private static final Evidence HELD = new Evidence.Exhaustive(1, 0);
  private static final Evidence DISCARDED = new Evidence.Vacuous(1);

  /** A trial with no premises. */
  public static <A> Trial<A> of(
      int arity, Domain<?> domain, Function<List<A>, Option<String>> violation) {
    return new Trial<>(arity, values -> true, violation, domain);
  }

  /** The evidence of one case. An exception that the domain does not declare refutes. */
  public Evidence attempt(List<A> values) {
    try {
      if (!applies.test(values)) {
        return DISCARDED;
      }
      Option<String> found = violation.apply(values);
      return found.isEmpty()
          ? HELD
          : new Evidence.Refuted(io.vavr.collection.List.ofAll(values), found.get());
    } catch (Exception | StackOverflowError | AssertionError | LinkageError thrown) {
      return domain.declares(thrown)
          ? DISCARDED
          : new Evidence.Refuted(io.vavr.collection.List.ofAll(values), "threw " + thrown);
    }
  }

  /**
   * Tries every tuple of these values, earlier values first.
   *
   * @throws IllegalArgumentException if there are more than {@link #MAX_CASES} tuples
   */
  public Evidence exhaust(List<A> values) {
    double tuples = Math.pow(values.size(), arity);
    if (tuples > MAX_CASES) {
      throw new IllegalArgumentException(
          values.size()
              + " values for each of "
              + arity
              + " variables make more than "
              + MAX_CASES
              + " cases; give fewer values, or sample them");
    }
    int cases = (int) tuples;
    long held = 0;
    for (int number = 0; number < cases; number++) {
      List<A> tuple = new ArrayList<>(arity);
      for (int rest = number; tuple.size() < arity; rest /= values.size()) {
        tuple.add(values.get(rest % values.size()));
      }
      Evidence outcome = attempt(tuple);
      if (outcome instanceof Evidence.Refuted) {
        return outcome;
      }
      held += outcome.holds() ? 1 : 0;
    }
    return held == 0 ? new Evidence.Vacuous(cases) : new Evidence.Exhaustive(held, cases - held);
  }
}
