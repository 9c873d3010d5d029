package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * A semiring whose addition is idempotent, which makes it a POPS under the order of that addition.
 */
public interface Dioid<A> extends OrderedSemiring<A>, StrictPops<A> {
  /**
   * Claims that the multiplication distributes over the addition, whose identity annihilates it.
   */
  static <A> Dioid<A> of(BoundedSemilattice<A> addition, Monoid<A> multiplication) {
    return (Dioid<A>) SemiringParts.ofDioid(addition, multiplication).build();
  }

  @Override
  BoundedSemilattice<A> addition();

  @Override
  default PartialOrder<A> order() {
    return addition().order();
  }

  @Override
  default A bottom() {
    return zero();
  }

  @Override
  default List<Law<A>> laws() {
    // With zero as ⊥, annihilation is strictness.
    return OrderedSemiring.super.laws();
  }
}
