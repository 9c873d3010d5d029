package io.lawful.laws.internal;

import java.util.function.BinaryOperator;
import net.jqwik.api.Shrinkable;

/**
 * A sampled value that knows simpler ones. Only {@link #value} may be called outside a jqwik
 * session.
 */
interface Drawn<A> {
  A value();

  /** The value made again, in case an operation changed it. */
  Drawn<A> fresh();

  /** Simpler values, boldest first. */
  io.vavr.collection.Iterator<Drawn<A>> simpler();

  /** A value from a generator. */
  record Generated<A>(Shrinkable<A> source, A value) implements Drawn<A> {
    static <A> Drawn<A> from(Shrinkable<A> source) {
      return new Generated<>(source, source.value());
    }

    @Override
    public Drawn<A> fresh() {
      return from(source);
    }

    @Override
    public io.vavr.collection.Iterator<Drawn<A>> simpler() {
      return io.vavr.collection.Iterator.ofAll(Jqwik.simpler(source)).map(Generated::from);
    }
  }

  /** A constant of the structure, such as its identity. */
  record Constant<A>(A value) implements Drawn<A> {
    @Override
    public Drawn<A> fresh() {
      return this;
    }

    @Override
    public io.vavr.collection.Iterator<Drawn<A>> simpler() {
      return io.vavr.collection.Iterator.empty();
    }
  }

  /** A result of the operation under test, which reaches states that a generator may never make. */
  record Combined<A>(BinaryOperator<A> operation, Drawn<A> left, Drawn<A> right, A value)
      implements Drawn<A> {
    /** The result, or the left value if the operation throws; the laws will report that. */
    static <A> Drawn<A> from(BinaryOperator<A> operation, Drawn<A> left, Drawn<A> right) {
      try {
        return new Combined<>(operation, left, right, operation.apply(left.value(), right.value()));
      } catch (Exception | StackOverflowError | AssertionError | LinkageError _) {
        return left;
      }
    }

    @Override
    public Drawn<A> fresh() {
      return from(operation, left.fresh(), right.fresh());
    }

    @Override
    public io.vavr.collection.Iterator<Drawn<A>> simpler() {
      return io.vavr.collection.Iterator.concat(
          io.vavr.collection.Iterator.of(left, right),
          left.simpler().map(smaller -> from(operation, smaller, right)),
          right.simpler().map(smaller -> from(operation, left, smaller)));
    }
  }
}
