package io.lawful.algebra.compose;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.StrictPops;
import io.lawful.algebra.internal.Parts;
import io.vavr.control.Option;
import java.io.Serializable;

/**
 * Makes any pre-semiring a POPS, so that recursion over it has a least fixpoint. The result is no
 * semiring.
 */
public final class Upgrades {
  private Upgrades() {}

  /** A value, or one of two new ones below and above all values. */
  public sealed interface Completed<A> extends Serializable {
    /** Not known: absorbs everything. */
    record Bottom<A>() implements Completed<A> {}

    /** An ordinary value. */
    record Known<A>(A value) implements Completed<A> {}

    /** Contradictory: absorbs all but {@link Bottom}. */
    record Top<A>() implements Completed<A> {}
  }

  /** Adds {@code None} as a ⊥ that absorbs both operations. Other values are incomparable. */
  public static <A> StrictPops<Option<A>> lifted(PreSemiring<A> values) {
    PartialOrder<Option<A>> flat = (lower, upper) -> lower.isEmpty() || lower.equals(upper);
    return StrictPops.of(
        (CommutativeMonoid<Option<A>>) lift(values.addition()),
        lift(values.multiplication()),
        flat,
        Option.none());
  }

  /** As {@link #lifted}, with a ⊤ as well. */
  public static <A> StrictPops<Completed<A>> completed(PreSemiring<A> values) {
    PartialOrder<Completed<A>> flat =
        (lower, upper) ->
            lower instanceof Completed.Bottom<?>
                || upper instanceof Completed.Top<?>
                || lower.equals(upper);
    return StrictPops.of(
        (CommutativeMonoid<Completed<A>>) complete(values.addition()),
        complete(values.multiplication()),
        flat,
        new Completed.Bottom<>());
  }

  private static <A> Monoid<Option<A>> lift(Monoid<A> monoid) {
    return (Monoid<Option<A>>)
        new Parts<Option<A>>((a, b) -> a.flatMap(x -> b.map(y -> monoid.combine(x, y))))
            .like(monoid)
            .identity(Option.some(monoid.identity()))
            .build();
  }

  private static <A> Monoid<Completed<A>> complete(Monoid<A> monoid) {
    Operation<Completed<A>> operation =
        (a, b) -> {
          if (a instanceof Completed.Known<A> x && b instanceof Completed.Known<A> y) {
            return new Completed.Known<>(monoid.combine(x.value(), y.value()));
          }
          return a instanceof Completed.Bottom<?> || b instanceof Completed.Bottom<?>
              ? new Completed.Bottom<>()
              : new Completed.Top<>();
        };
    return (Monoid<Completed<A>>)
        new Parts<>(operation)
            .like(monoid)
            .identity(new Completed.Known<>(monoid.identity()))
            .build();
  }
}
