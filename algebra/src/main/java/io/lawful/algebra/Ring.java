package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;

/**
 * A semiring whose addition has inverses, so sums of products can be maintained under deletions.
 */
public interface Ring<A> extends Semiring<A> {
  /** Claims that the multiplication distributes over the addition. */
  static <A> Ring<A> of(AbelianGroup<A> addition, Monoid<A> multiplication) {
    return (Ring<A>) new SemiringParts<>(addition, multiplication).annihilating(true).build();
  }

  @Override
  AbelianGroup<A> addition();
}
