package io.lawful.algebra;

import io.lawful.algebra.internal.SemiringParts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;
import io.vavr.collection.Set;

/**
 * An addition and a multiplication that distributes over it, so sums can be pushed through
 * products.
 */
public interface PreSemiring<A> extends Structure<A> {
  /** Claims that the multiplication distributes over the addition on both sides. */
  static <A> PreSemiring<A> of(CommutativeMonoid<A> addition, Monoid<A> multiplication) {
    return new SemiringParts<>(addition, multiplication).build();
  }

  /** The monoid of {@link #plus} and {@link #zero}. */
  CommutativeMonoid<A> addition();

  /** The monoid of {@link #times} and {@link #one}. */
  Monoid<A> multiplication();

  /** {@code left ⊕ right}. */
  default A plus(A left, A right) {
    return addition().combine(left, right);
  }

  /** {@code left ⊗ right}. */
  default A times(A left, A right) {
    return multiplication().combine(left, right);
  }

  /** The identity of addition. */
  default A zero() {
    return addition().identity();
  }

  /** The identity of multiplication. */
  default A one() {
    return multiplication().identity();
  }

  @Override
  default List<Law<A>> laws() {
    return new SemiringLaws<>(this).preSemiring();
  }

  @Override
  default Set<Class<? extends RuntimeException>> declaredExceptions() {
    return addition().declaredExceptions().union(multiplication().declaredExceptions());
  }
}
