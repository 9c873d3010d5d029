package io.lawful.algebra;

import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * A stable complete distributive dioid. If it is 0-stable, N derived facts converge within N
 * rounds.
 */
public interface StableDioid<A> extends CompleteDistributiveDioid<A>, StableSemiring<A> {
  /** Claims that every value of a dioid is p-stable. */
  static <A> StableDioid<A> of(CompleteDistributiveDioid<A> dioid, int p) {
    return (StableDioid<A>) StableSemiring.of(dioid, p);
  }

  @Override
  default List<Law<A>> laws() {
    return CompleteDistributiveDioid.super
        .laws()
        .append(new SemiringLaws<>(this).stability(stability()));
  }
}
