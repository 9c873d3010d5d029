package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/** A pre-semiring in which a product with zero is zero, so absent entries need not be stored. */
public interface Semiring<A> extends PreSemiring<A> {
  /**
   * Claims that the multiplication distributes over the addition, whose identity annihilates it.
   */
  static <A> Semiring<A> of(CommutativeMonoid<A> addition, Monoid<A> multiplication) {
    return (Semiring<A>) new SemiringParts<>(addition, multiplication).annihilating(true).build();
  }

  @Override
  default List<Law<A>> laws() {
    return PreSemiring.super.laws().appendAll(new SemiringLaws<>(this).annihilation());
  }
}
