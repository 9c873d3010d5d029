package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/**
 * A semigroup in which a value combined with itself is unchanged, so an immediate repeat does no
 * harm.
 */
public interface IdempotentSemigroup<A> extends Semigroup<A> {
  /** Claims that an operation is associative and idempotent. */
  static <A> IdempotentSemigroup<A> of(Operation<A> operation) {
    return (IdempotentSemigroup<A>) new Parts<>(operation).idempotent(true).build();
  }

  @Override
  default @Associative @Idempotent Operation<A> operation() {
    return this::combine;
  }

  @Override
  default IdempotentSemigroup<A> throwing(Class<? extends RuntimeException> exception) {
    return (IdempotentSemigroup<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Semigroup.super.laws().append(new OperationLaws<>(this).idempotence());
  }
}
