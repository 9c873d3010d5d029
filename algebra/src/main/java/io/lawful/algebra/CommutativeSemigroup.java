package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;

/** A semigroup whose values may be combined in any order. */
public interface CommutativeSemigroup<A> extends Semigroup<A> {
  /** Claims that an operation is associative and commutative. */
  static <A> CommutativeSemigroup<A> of(Operation<A> operation) {
    return (CommutativeSemigroup<A>) new Parts<>(operation).commutative(true).build();
  }

  @Override
  default @Associative @Commutative Operation<A> operation() {
    return this::combine;
  }

  @Override
  default CommutativeSemigroup<A> throwing(Class<? extends RuntimeException> exception) {
    return (CommutativeSemigroup<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Semigroup.super.laws().append(new OperationLaws<>(this).commutativity());
  }
}
