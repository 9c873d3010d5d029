package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * A POPS in which a product with {@code ⊥} is {@code ⊥}, so facts that are still {@code ⊥} can be
 * left out of joins.
 */
public interface StrictPops<A> extends Pops<A> {
  /** As {@link Pops#of}, claiming strictness too. */
  static <A> StrictPops<A> of(
      CommutativeMonoid<A> addition, Monoid<A> multiplication, PartialOrder<A> order, A bottom) {
    return (StrictPops<A>)
        new SemiringParts<>(addition, multiplication).ordered(order, bottom, true).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Pops.super.laws().appendAll(new SemiringLaws<>(this).strictness(bottom()));
  }
}
