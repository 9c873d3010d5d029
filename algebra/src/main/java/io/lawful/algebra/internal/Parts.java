package io.lawful.algebra.internal;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Operation;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.vavr.Function0;
import io.vavr.Function1;
import io.vavr.collection.HashSet;
import io.vavr.collection.Set;
import io.vavr.control.Option;
import java.io.Serializable;

/**
 * A semigroup taken apart, so that a composition is written once and gets the strongest type that
 * its parts allow.
 */
public final class Parts<A> implements Serializable {
  final Operation<A> operation;
  boolean claimsLaws = true;
  boolean commutative;
  boolean idempotent;
  Option<A> identity = Option.none();
  Option<A> top = Option.none();
  Option<Function1<A, A>> inverse = Option.none();
  Option<Function1<A, Accumulator<A>>> accumulator = Option.none();
  Option<LongOperation> unboxed = Option.none();
  Set<Class<? extends RuntimeException>> declared = HashSet.empty();

  /** A bare operation. */
  public Parts(Operation<A> operation) {
    this.operation = operation;
  }

  /** A monoid on longs with its unboxed form. */
  public static Parts<Long> ofLong(long identity, LongOperation operation) {
    Parts<Long> parts = new Parts<Long>(operation::applyAsLong).identity(identity);
    parts.unboxed = Option.some(operation);
    return parts.accumulator(first ->
        new Accumulator<>() {
          private long total = first;

          @Override
          public void add(Long value) {
            total = operation.applyAsLong(total, value);
          }

          @Override
          public Long result() {
            return total;
          }
        });
  }

  /** Everything that a structure has. */
  public static <A> Parts<A> of(Semigroup<A> semigroup) {
    Parts<A> parts =
        new Parts<A>(semigroup::combine).like(semigroup).accumulator(semigroup::accumulator);
    parts.unboxed = semigroup.unboxed();
    return parts.carrying(identityOf(semigroup), topOf(semigroup), inverseOf(semigroup));
  }

  /**
   * Whether an operation claims the laws of its type. A lambda does not, nor a composition of one.
   */
  public static boolean claimsLaws(Semigroup<?> semigroup) {
    return semigroup instanceof Semigroups.AsSemigroup<?> built
        ? built.parts.claimsLaws
        : !semigroup.getClass().isHidden();
  }

  /** A structure's identity, if it is a monoid. */
  public static <A> Option<A> identityOf(Semigroup<A> semigroup) {
    return semigroup instanceof Monoid<A> monoid ? Option.some(monoid.identity()) : Option.none();
  }

  /** A structure's greatest value, if it is a semilattice that has one. */
  public static <A> Option<A> topOf(Semigroup<A> semigroup) {
    return semigroup instanceof Semilattice<A> semilattice ? semilattice.top() : Option.none();
  }

  /** A structure's inverses, if it is a group. */
  public static <A> Option<Function1<A, A>> inverseOf(Semigroup<A> semigroup) {
    if (semigroup instanceof Group<A> group) {
      Function1<A, A> inverse = group::inverse;
      return Option.some(inverse);
    }
    return Option.none();
  }

  /** Commutative and idempotent where all the sources are, and declaring what any of them does. */
  public Parts<A> like(Semigroup<?>... sources) {
    commutative = true;
    idempotent = true;
    for (Semigroup<?> source : sources) {
      claimsLaws &= claimsLaws(source);
      commutative &= source instanceof CommutativeSemigroup<?>;
      idempotent &= source instanceof IdempotentSemigroup<?>;
      declared = declared.union(source.declaredExceptions());
    }
    return this;
  }

  /** Sets the three parts that a composition may or may not inherit. */
  public Parts<A> carrying(Option<A> identity, Option<A> top, Option<Function1<A, A>> inverse) {
    this.identity = identity;
    this.top = top;
    this.inverse = inverse;
    return this;
  }

  /** Claims commutativity, or not. */
  public Parts<A> commutative(boolean commutative) {
    this.commutative = commutative;
    return this;
  }

  /** Claims idempotence, or not. */
  public Parts<A> idempotent(boolean idempotent) {
    this.idempotent = idempotent;
    return this;
  }

  /** Claims an identity. */
  public Parts<A> identity(A identity) {
    return carrying(Option.some(identity), top, inverse);
  }

  /** Claims a greatest value. */
  public Parts<A> top(A top) {
    return carrying(identity, Option.some(top), inverse);
  }

  /** Claims inverses. */
  public Parts<A> inverse(Function1<A, A> inverse) {
    return carrying(identity, top, Option.some(inverse));
  }

  /** Offers an in-place form. */
  public Parts<A> accumulator(Function1<A, Accumulator<A>> accumulator) {
    this.accumulator = Option.some(accumulator);
    return this;
  }

  /** Offers an in-place form on a mutable buffer. */
  public <B> Parts<A> buffered(Function0<B> fresh, Absorb<B, A> absorb, Function1<B, A> finish) {
    return accumulator(first -> {
      B buffer = fresh.apply();
      absorb.into(buffer, first);
      return new Accumulator<>() {
        @Override
        public void add(A value) {
          absorb.into(buffer, value);
        }

        @Override
        public A result() {
          return finish.apply(buffer);
        }
      };
    });
  }

  /** Adds a value to a buffer. */
  @FunctionalInterface
  public interface Absorb<B, A> extends Serializable {
    /** Changes the buffer, and not the value. */
    void into(B buffer, A value);
  }

  /** Declares more exceptions. */
  public Parts<A> throwing(Iterable<Class<? extends RuntimeException>> exceptions) {
    declared = declared.addAll(exceptions);
    return this;
  }

  /** The strongest structure. These parts must not change afterwards. */
  public Semigroup<A> build() {
    return Semigroups.strongest(this);
  }
}
