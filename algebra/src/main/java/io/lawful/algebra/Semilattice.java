package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Objects;

/**
 * A commutative semigroup that ignores repeats, so values may be merged in any order, any number of
 * times.
 */
public interface Semilattice<A> extends CommutativeSemigroup<A>, IdempotentSemigroup<A> {
  /** Claims that an operation is associative, commutative and idempotent. */
  static <A> Semilattice<A> of(Operation<A> operation) {
    return (Semilattice<A>) new Parts<>(operation).commutative(true).idempotent(true).build();
  }

  /** The order in which combining moves up: {@code a ⊑ b} when {@code a · b} equals {@code b}. */
  default PartialOrder<A> order() {
    return (a, b) -> Objects.deepEquals(combine(a, b), b);
  }

  /** The greatest value, {@code ⊤}, if there is one. A total that reaches it is final. */
  default Option<A> top() {
    return Option.none();
  }

  @Override
  default @Associative @Commutative @Idempotent Operation<A> operation() {
    return this::combine;
  }

  @Override
  default Semilattice<A> throwing(Class<? extends RuntimeException> exception) {
    return (Semilattice<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    OperationLaws<A> laws = new OperationLaws<>(this);
    return CommutativeSemigroup.super
        .laws()
        .append(laws.idempotence())
        .appendAll(top().map(laws::top));
  }
}
