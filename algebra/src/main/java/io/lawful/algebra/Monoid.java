package io.lawful.algebra;

import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.law.Law;
import io.vavr.collection.List;
import java.util.stream.Collector;

/** A semigroup with an identity, so an empty sequence has a result too. */
public interface Monoid<A> extends Semigroup<A> {
  /** Claims that an operation is associative and has this identity. */
  static <A> Monoid<A> of(A identity, Operation<A> operation) {
    return (Monoid<A>) new Parts<>(operation).identity(identity).build();
  }

  /** As {@link #of}, with an unboxed form. */
  static Monoid<Long> ofLong(long identity, LongOperation operation) {
    return (Monoid<Long>) Parts.ofLong(identity, operation).build();
  }

  /** The value that changes nothing, which laws write {@code ε}. */
  A identity();

  /** Combines the values from first to last. */
  default A combineAll(Iterable<? extends A> values) {
    return reduce(values).getOrElse(identity());
  }

  /** {@link #combineAll} for streams, parallel ones too. */
  default Collector<A, ?, A> collector() {
    return Aggregator.<A, A>of(value -> value, this).collector();
  }

  @Override
  default Monoid<A> throwing(Class<? extends RuntimeException> exception) {
    return (Monoid<A>) Parts.of(this).throwing(List.of(exception)).build();
  }

  @Override
  default List<Law<A>> laws() {
    return Semigroup.super.laws().appendAll(new OperationLaws<>(this).identity(identity()));
  }
}
