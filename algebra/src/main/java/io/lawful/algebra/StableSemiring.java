package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * An ordered semiring in which going round a loop more than p times adds nothing, so recursion over
 * it converges.
 */
public interface StableSemiring<A> extends OrderedSemiring<A> {
  /** Claims that every value of a semiring is p-stable. */
  static <A> StableSemiring<A> of(OrderedSemiring<A> semiring, int p) {
    return (StableSemiring<A>) SemiringParts.of(semiring).stable(p).build();
  }

  /**
   * A p for which {@code 1 ⊕ u ⊕ … ⊕ u^p} equals the same sum up to {@code u^(p+1)}, for every u.
   */
  int stability();

  @Override
  default List<Law<A>> laws() {
    return OrderedSemiring.super.laws().append(new SemiringLaws<>(this).stability(stability()));
  }
}
