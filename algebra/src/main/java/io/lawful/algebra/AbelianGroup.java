package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.Function1;
import io.vavr.collection.List;

/** A commutative group, so any value can be taken out of a total again. */
public interface AbelianGroup<A> extends Group<A>, CommutativeMonoid<A> {
  /**
   * Claims that an operation is associative and commutative, and has this identity and these
   * inverses.
   */
  static <A> AbelianGroup<A> of(A identity, Operation<A> operation, Function1<A, A> inverse) {
    return (AbelianGroup<A>)
        new Parts<>(operation).commutative(true).identity(identity).inverse(inverse).build();
  }

  /** As {@link #of}, with an unboxed form. */
  static AbelianGroup<Long> ofLong(
      long identity, LongOperation operation, Function1<Long, Long> inverse) {
    return (AbelianGroup<Long>)
        Parts.ofLong(identity, operation).commutative(true).inverse(inverse).build();
  }

  @Override
  default AbelianGroup<A> throwing(Class<? extends RuntimeException> exception) {
    return (AbelianGroup<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Group.super.laws().append(new OperationLaws<>(this).commutativity());
  }
}
