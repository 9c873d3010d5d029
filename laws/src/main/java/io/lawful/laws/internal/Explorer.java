package io.lawful.laws.internal;

import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.support.Structures;
import io.lawful.algebra.support.ValueFormatter;
import io.vavr.Function1;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.BinaryOperator;

/** Finds the laws of a bare operation, guessing an identity and inverses from the values. */
public final class Explorer<A> {
  private final Operation<A> operation;
  private final StructureChecks<A> runner;
  private final BinaryOperator<A> copying;
  private final List<A> candidates;
  private final List<Check> checks = new ArrayList<>();

  /** Draws the values. */
  public Explorer(Operation<A> operation, Settings<A> settings) {
    this.operation = operation;
    runner = new StructureChecks<>(Semigroup.of(operation), settings);
    copying = StructureChecks.copying(Semigroup.of(operation), runner.domain);
    List<A> values = new ArrayList<>(settings.all().getOrElse(runner.sampler::values));
    if (settings.all().isEmpty()) {
      values.addAll(0, Jqwik.edgeCases(settings.values()));
    }
    candidates = values.stream().distinct().toList();
  }

  /** Tries the laws, and returns the strongest structure whose laws all held. */
  public Option<Semigroup<A>> strongest() {
    boolean wellBehaved = holds(runner.conduct());
    boolean associative = holds(lawsNamed(Semigroup.of(operation), "associativity"));
    boolean commutative = holds(lawsNamed(CommutativeSemigroup.of(operation), "commutativity"));
    boolean idempotent = holds(lawsNamed(IdempotentSemigroup.of(operation), "idempotence"));
    Option<A> foundIdentity = Option.none();

    if (!runner.unchanged.evidence().fails()) {
      A identity = likeliestIdentity();
      if (holds(
          guessed(
              lawsNamed(Monoid.of(identity, operation), "identity"),
              "ε is "
                  + ValueFormatter.format(identity)
                  + ", the best of "
                  + candidates.size()
                  + " values"))) {
        foundIdentity = Option.some(identity);
      }
    }
    Option<Function1<A, A>> inverse = foundIdentity.flatMap(this::findInverse);
    return wellBehaved && associative
        ? Option.some(
            Structures.createStrongest(
                operation,
                commutative,
                idempotent,
                foundIdentity,
                inverse,
                runner.domain.declared()))
        : Option.none();
  }

  /** What {@link #strongest} tried. */
  public List<Check> checks() {
    return checks;
  }

  private boolean holds(List<Check> tried) {
    checks.addAll(tried);
    return allHold(tried);
  }

  private static boolean allHold(List<Check> tried) {
    return tried.stream().allMatch(check -> check.evidence().holds());
  }

  private List<Check> lawsNamed(Semigroup<A> claim, String ending) {
    return claim.laws().filter(law -> law.name().endsWith(ending)).map(runner::law).toJavaList();
  }

  private static List<Check> guessed(List<Check> tried, String guess) {
    return tried.stream()
        .map(
            check -> new Check(check.name(), check.formula() + ", where " + guess, check.outcome()))
        .toList();
  }

  /**
   * If there is an identity among the candidates, it beats every other in a knockout, on both
   * sides.
   */
  private A likeliestIdentity() {
    A best = candidates.get(0);
    for (A challenger : candidates) {
      if (gives(challenger, best, best) && gives(best, challenger, best)) {
        best = challenger;
      }
    }
    return best;
  }

  private Option<Function1<A, A>> findInverse(A identity) {
    Map<String, Function1<A, A>> guesses = new LinkedHashMap<>();
    guesses.put("inverse(a) is a", value -> value);
    guesses.put("inverse(a) is -a", Explorer::negated);
    guesses.put(
        "inverse(a) is sought among " + candidates.size() + " values",
        value -> {
          for (A other : candidates) {
            if (gives(value, other, identity)) {
              return other;
            }
          }
          throw new NoSuchElementException("none of them cancels " + ValueFormatter.format(value));
        });
    List<Check> tried = List.of();
    for (Map.Entry<String, Function1<A, A>> guess : guesses.entrySet()) {
      tried =
          guessed(
              lawsNamed(Group.of(identity, operation, guess.getValue()), "inverse"),
              guess.getKey());
      if (allHold(tried)) {
        checks.addAll(tried);
        return Option.some(guess.getValue());
      }
    }
    checks.addAll(tried);
    return Option.none();
  }

  @SuppressWarnings("unchecked") // Each branch returns the class that it was given.
  private static <A> A negated(A value) {
    if (value instanceof Integer number) {
      return (A) Integer.valueOf(-number);
    }
    if (value instanceof Long number) {
      return (A) Long.valueOf(-number);
    }
    if (value instanceof BigDecimal number) {
      return (A) number.negate();
    }
    return value instanceof BigInteger number ? (A) number.negate() : value;
  }

  private boolean gives(A left, A right, A expected) {
    try {
      return runner.domain.equality().test(copying.apply(left, right), expected);
    } catch (RuntimeException undefined) {
      return false;
    }
  }
}
