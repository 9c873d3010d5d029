package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * A monoid whose values may be combined in any order, and so partitioned in any way.
 *
 * <pre>{@code
 * CommutativeMonoid<Integer> max = CommutativeMonoid.of(Integer.MIN_VALUE, Math::max);
 * }</pre>
 */
public interface CommutativeMonoid<A> extends Monoid<A>, CommutativeSemigroup<A> {
  /** Claims that an operation is associative and commutative, and has this identity. */
  static <A> CommutativeMonoid<A> of(A identity, Operation<A> operation) {
    return (CommutativeMonoid<A>)
        new Parts<>(operation).commutative(true).identity(identity).build();
  }

  /** As {@link #of}, with an unboxed form. */
  static CommutativeMonoid<Long> ofLong(long identity, LongOperation operation) {
    return (CommutativeMonoid<Long>) Parts.ofLong(identity, operation).commutative(true).build();
  }

  @Override
  default CommutativeMonoid<A> throwing(Class<? extends RuntimeException> exception) {
    return (CommutativeMonoid<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Monoid.super.laws().append(new OperationLaws<>(this).commutativity());
  }
}
