package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/** An idempotent semigroup with an identity. */
public interface IdempotentMonoid<A> extends Monoid<A>, IdempotentSemigroup<A> {
  /** Claims that an operation is associative and idempotent, and has this identity. */
  static <A> IdempotentMonoid<A> of(A identity, Operation<A> operation) {
    return (IdempotentMonoid<A>) new Parts<>(operation).idempotent(true).identity(identity).build();
  }

  @Override
  default IdempotentMonoid<A> throwing(Class<? extends RuntimeException> exception) {
    return (IdempotentMonoid<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Monoid.super.laws().append(new OperationLaws<>(this).idempotence());
  }
}
