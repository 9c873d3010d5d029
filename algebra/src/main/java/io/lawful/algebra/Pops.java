package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * A partially ordered pre-semiring: both operations are monotone and there is a least value, so
 * iterating from that value climbs to the least fixpoint. See {@link Fixpoint#naive}.
 */
public interface Pops<A> extends PreSemiring<A> {
  /**
   * Claims that two monoids form a pre-semiring and are monotone under an order with this least
   * value.
   */
  static <A> Pops<A> of(
      CommutativeMonoid<A> addition, Monoid<A> multiplication, PartialOrder<A> order, A bottom) {
    return (Pops<A>)
        new SemiringParts<>(addition, multiplication).ordered(order, bottom, false).build();
  }

  /** The order under which both operations are monotone. */
  PartialOrder<A> order();

  /** The least value, {@code ⊥}, which need not be zero. */
  A bottom();

  @Override
  default List<Law<A>> laws() {
    return PreSemiring.super.laws().appendAll(new SemiringLaws<>(this).ordered(order(), bottom()));
  }
}
