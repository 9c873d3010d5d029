package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/** A semilattice with a least value, its identity. */
public interface BoundedSemilattice<A>
    extends Semilattice<A>, CommutativeMonoid<A>, IdempotentMonoid<A> {
  /** Claims that an operation is associative, commutative and idempotent, and has this identity. */
  static <A> BoundedSemilattice<A> of(A bottom, Operation<A> operation) {
    return (BoundedSemilattice<A>)
        new Parts<>(operation).commutative(true).idempotent(true).identity(bottom).build();
  }

  /** As {@link #of(Object, Operation)}, claiming a greatest value too. */
  static <A> BoundedSemilattice<A> of(A bottom, A top, Operation<A> operation) {
    return (BoundedSemilattice<A>) Parts.of(of(bottom, operation)).top(top).build();
  }

  /** As {@link #of(Object, Object, Operation)}, with an unboxed form. */
  static BoundedSemilattice<Long> ofLong(long bottom, long top, LongOperation operation) {
    return (BoundedSemilattice<Long>)
        Parts.ofLong(bottom, operation).commutative(true).idempotent(true).top(top).build();
  }

  @Override
  default BoundedSemilattice<A> throwing(Class<? extends RuntimeException> exception) {
    return (BoundedSemilattice<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Semilattice.super.laws().appendAll(new OperationLaws<>(this).identity(identity()));
  }
}
