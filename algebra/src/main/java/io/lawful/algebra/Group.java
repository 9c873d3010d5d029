package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.Function1;
import io.vavr.collection.List;

/** A monoid in which every value can be cancelled, though only from either end of a sequence. */
public interface Group<A> extends Monoid<A> {
  /** Claims that an operation is associative, and has this identity and these inverses. */
  static <A> Group<A> of(A identity, Operation<A> operation, Function1<A, A> inverse) {
    return (Group<A>) new Parts<>(operation).identity(identity).inverse(inverse).build();
  }

  /** The value that cancels this one. */
  A inverse(A value);

  @Override
  default Group<A> throwing(Class<? extends RuntimeException> exception) {
    return (Group<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Monoid.super
        .laws()
        .appendAll(new OperationLaws<>(this).inverses(identity(), this::inverse));
  }
}
