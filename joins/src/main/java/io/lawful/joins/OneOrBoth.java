package io.lawful.joins;

import io.vavr.control.Option;
import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A row of a full outer join: never neither side. */
public sealed interface OneOrBoth<A, B> extends Serializable {
  /** From two options, at least one of which is defined. */
  static <A, B> OneOrBoth<A, B> of(Option<A> left, Option<B> right) {
    if (left.isEmpty()) {
      return new Right<>(
          right.getOrElseThrow(() -> new IllegalArgumentException("Neither side has a value")));
    }
    return right.isEmpty() ? new Left<>(left.get()) : new Both<>(left.get(), right.get());
  }

  /** The result of the function for this case. */
  default <R> R fold(Function<A, R> ifLeft, Function<B, R> ifRight, BiFunction<A, B, R> ifBoth) {
    if (this instanceof Both<A, B> both) {
      return ifBoth.apply(both.left(), both.right());
    }
    return this instanceof Left<A, B> only
        ? ifLeft.apply(only.left())
        : ifRight.apply(((Right<A, B>) this).right());
  }

  /** A left value with no match. */
  record Left<A, B>(A left) implements OneOrBoth<A, B> {}

  /** A right value with no match. */
  record Right<A, B>(B right) implements OneOrBoth<A, B> {}

  /** A match. */
  record Both<A, B>(A left, B right) implements OneOrBoth<A, B> {}
}
