package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/** A semiring that is also a POPS. */
public interface OrderedSemiring<A> extends Semiring<A>, Pops<A> {
  /** Claims both {@link Semiring#of} and {@link Pops#of}. */
  static <A> OrderedSemiring<A> of(
      CommutativeMonoid<A> addition, Monoid<A> multiplication, PartialOrder<A> order, A bottom) {
    return (OrderedSemiring<A>)
        new SemiringParts<>(addition, multiplication)
            .annihilating(true)
            .ordered(order, bottom, false)
            .build();
  }

  @Override
  default List<Law<A>> laws() {
    return Pops.super.laws().appendAll(new SemiringLaws<>(this).annihilation());
  }
}
