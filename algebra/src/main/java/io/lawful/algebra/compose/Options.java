package io.lawful.algebra.compose;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.IdempotentMonoid;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.internal.Parts;
import io.vavr.control.Option;

/**
 * Adjoins {@code None} as an identity, which upgrades any semigroup to a monoid. Inverses are lost.
 */
@SuppressWarnings(
    "overloads") // A bare lambda claims no capability, so it is right that it fits no one overload.
public final class Options {
  private Options() {}

  /** Makes a semigroup a monoid. */
  public static <A> Monoid<Option<A>> of(Semigroup<A> values) {
    return (Monoid<Option<A>>) build(values);
  }

  /** Makes a commutative semigroup a commutative monoid. */
  public static <A> CommutativeMonoid<Option<A>> of(CommutativeSemigroup<A> values) {
    return (CommutativeMonoid<Option<A>>) build(values);
  }

  /** Makes an idempotent semigroup an idempotent monoid. */
  public static <A> IdempotentMonoid<Option<A>> of(IdempotentSemigroup<A> values) {
    return (IdempotentMonoid<Option<A>>) build(values);
  }

  /** Makes a semilattice a bounded semilattice. */
  public static <A> BoundedSemilattice<Option<A>> of(Semilattice<A> values) {
    return (BoundedSemilattice<Option<A>>) build(values);
  }

  private static <A> Semigroup<Option<A>> build(Semigroup<A> values) {
    return new Parts<Option<A>>((left, right) ->
        left.isEmpty() || right.isEmpty()
            ? left.orElse(right)
            : Option.some(values.combine(left.get(), right.get())))
        .like(values)
        .carrying(Option.some(Option.none()), Parts.topOf(values).map(Option::some), Option.none())
        .accumulator(first -> new Total<>(values, first))
        .build();
  }

  private static final class Total<A> implements Accumulator<Option<A>> {
    private final Semigroup<A> values;
    private Option<Accumulator<A>> total;

    Total(Semigroup<A> values, Option<A> first) {
      this.values = values;
      total = first.map(values::accumulator);
    }

    @Override
    public void add(Option<A> value) {
      if (total.isEmpty()) {
        total = value.map(values::accumulator);
      } else if (value.isDefined()) {
        total.get().add(value.get());
      }
    }

    @Override
    public void addAll(Accumulator<Option<A>> other) {
      for (Accumulator<A> otherTotal : ((Total<A>) other).total) {
        if (total.isEmpty()) {
          total = Option.some(otherTotal);
        } else {
          total.get().addAll(otherTotal);
        }
      }
    }

    @Override
    public Option<A> result() {
      return total.map(Accumulator::result);
    }
  }
}
