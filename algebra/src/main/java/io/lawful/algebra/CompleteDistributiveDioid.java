package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * A dioid whose order is a complete distributive lattice. That gives a difference, "what is new in
 * this value", which {@link Fixpoint#semiNaive} needs. Completeness can be checked on finite
 * subsets only.
 */
public interface CompleteDistributiveDioid<A> extends Dioid<A> {
  /**
   * Claims that these operations form a complete distributive dioid, with {@code minus} as {@link
   * #minus}.
   */
  static <A> CompleteDistributiveDioid<A> of(
      BoundedSemilattice<A> addition,
      Monoid<A> multiplication,
      Semilattice<A> meets,
      Operation<A> minus) {
    return (CompleteDistributiveDioid<A>)
        SemiringParts.ofDioid(addition, multiplication).complete(meets, minus).build();
  }

  /** Greatest lower bounds under the dioid's order. */
  Semilattice<A> meets();

  /**
   * {@code target ⊖ known}: the least value whose sum with {@code known} reaches {@code target}.
   * Not an inverse.
   */
  A minus(A target, A known);

  @Override
  default List<Law<A>> laws() {
    SemiringLaws<A> laws = new SemiringLaws<>(this);
    return Dioid.super
        .laws()
        .appendAll(laws.distributiveLattice(meets()))
        .appendAll(laws.difference(order(), this::minus));
  }
}
