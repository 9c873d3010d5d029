package io.lawful.algebra.internal;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.Accumulator;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentMonoid;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.LongOperation;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.vavr.collection.Set;
import io.vavr.control.Option;

/** One class for each combination of a single operation's capabilities. */
final class Semigroups {
  private Semigroups() {}

  static <A> Semigroup<A> strongest(Parts<A> parts) {
    if (parts.identity.isEmpty()) {
      if (parts.idempotent) {
        return parts.commutative ? new AsSemilattice<>(parts) : new AsIdempotentSemigroup<>(parts);
      }
      return parts.commutative ? new AsCommutativeSemigroup<>(parts) : new AsSemigroup<>(parts);
    }
    if (parts.inverse.isDefined()) {
      return parts.commutative ? new AsAbelianGroup<>(parts) : new AsGroup<>(parts);
    }
    if (parts.idempotent) {
      return parts.commutative
          ? new AsBoundedSemilattice<>(parts)
          : new AsIdempotentMonoid<>(parts);
    }
    return parts.commutative ? new AsCommutativeMonoid<>(parts) : new AsMonoid<>(parts);
  }

  static class AsSemigroup<A> implements Semigroup<A> {
    final Parts<A> parts;

    AsSemigroup(Parts<A> parts) {
      this.parts = parts;
    }

    @Override
    public A combine(A left, A right) {
      return parts.operation.apply(left, right);
    }

    @Override
    public Accumulator<A> accumulator(A first) {
      return parts.accumulator.isDefined()
          ? parts.accumulator.get().apply(first)
          : Semigroup.super.accumulator(first);
    }

    @Override
    public Option<LongOperation> unboxed() {
      return parts.unboxed;
    }

    @Override
    public Set<Class<? extends RuntimeException>> declaredExceptions() {
      return parts.declared;
    }
  }

  private static class AsMonoid<A> extends AsSemigroup<A> implements Monoid<A> {
    AsMonoid(Parts<A> parts) {
      super(parts);
    }

    @Override
    public A identity() {
      return parts.identity.get();
    }
  }

  private static class AsGroup<A> extends AsMonoid<A> implements Group<A> {
    AsGroup(Parts<A> parts) {
      super(parts);
    }

    @Override
    public A inverse(A value) {
      return parts.inverse.get().apply(value);
    }
  }

  private static final class AsCommutativeSemigroup<A> extends AsSemigroup<A>
      implements CommutativeSemigroup<A> {
    AsCommutativeSemigroup(Parts<A> parts) {
      super(parts);
    }
  }

  private static final class AsIdempotentSemigroup<A> extends AsSemigroup<A>
      implements IdempotentSemigroup<A> {
    AsIdempotentSemigroup(Parts<A> parts) {
      super(parts);
    }
  }

  private static final class AsSemilattice<A> extends AsSemigroup<A> implements Semilattice<A> {
    AsSemilattice(Parts<A> parts) {
      super(parts);
    }

    @Override
    public Option<A> top() {
      return parts.top;
    }
  }

  private static final class AsCommutativeMonoid<A> extends AsMonoid<A>
      implements CommutativeMonoid<A> {
    AsCommutativeMonoid(Parts<A> parts) {
      super(parts);
    }
  }

  private static final class AsIdempotentMonoid<A> extends AsMonoid<A>
      implements IdempotentMonoid<A> {
    AsIdempotentMonoid(Parts<A> parts) {
      super(parts);
    }
  }

  private static final class AsBoundedSemilattice<A> extends AsMonoid<A>
      implements BoundedSemilattice<A> {
    AsBoundedSemilattice(Parts<A> parts) {
      super(parts);
    }

    @Override
    public Option<A> top() {
      return parts.top;
    }
  }

  private static final class AsAbelianGroup<A> extends AsGroup<A> implements AbelianGroup<A> {
    AsAbelianGroup(Parts<A> parts) {
      super(parts);
    }
  }
}
