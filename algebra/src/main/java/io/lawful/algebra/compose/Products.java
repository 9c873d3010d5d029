package io.lawful.algebra.compose;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedDistributiveLattice;
import io.lawful.algebra.BoundedLattice;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Dioid;
import io.lawful.algebra.DistributiveLattice;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentMonoid;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Lattice;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.OrderedSemiring;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Pops;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Ring;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Semiring;
import io.lawful.algebra.StableDioid;
import io.lawful.algebra.StableSemiring;
import io.lawful.algebra.StrictPops;
import io.vavr.Function1;
import io.vavr.Function2;
import io.vavr.Tuple2;

/**
 * Two structures side by side, in a pair or in your own record.
 *
 * <pre>{@code
 * record Stats(long total, long largest) {}
 * CommutativeMonoid<Stats> stats =
 *         Products.into(Stats::new, Stats::total, Integers.longSum(), Stats::largest, Integers.longMax());
 * }</pre>
 *
 * <p>For more fields, nest pairs and name them with {@link Isomorphisms}.
 */
@SuppressWarnings(
    "overloads") // A bare lambda claims no capability, so it is right that it fits no one overload.
public final class Products {
  private Products() {}

  /** The product of two semigroups. */
  public static <A, B> Semigroup<Tuple2<A, B>> pair(Semigroup<A> a, Semigroup<B> b) {
    return Shape.<A, B>pair().of(a, b);
  }

  /** The product of two commutative semigroups. */
  public static <A, B> CommutativeSemigroup<Tuple2<A, B>> pair(
      CommutativeSemigroup<A> a, CommutativeSemigroup<B> b) {
    return (CommutativeSemigroup<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two idempotent semigroups. */
  public static <A, B> IdempotentSemigroup<Tuple2<A, B>> pair(
      IdempotentSemigroup<A> a, IdempotentSemigroup<B> b) {
    return (IdempotentSemigroup<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two semilattices. */
  public static <A, B> Semilattice<Tuple2<A, B>> pair(Semilattice<A> a, Semilattice<B> b) {
    return (Semilattice<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two monoids. */
  public static <A, B> Monoid<Tuple2<A, B>> pair(Monoid<A> a, Monoid<B> b) {
    return (Monoid<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two commutative monoids. */
  public static <A, B> CommutativeMonoid<Tuple2<A, B>> pair(
      CommutativeMonoid<A> a, CommutativeMonoid<B> b) {
    return (CommutativeMonoid<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two idempotent monoids. */
  public static <A, B> IdempotentMonoid<Tuple2<A, B>> pair(
      IdempotentMonoid<A> a, IdempotentMonoid<B> b) {
    return (IdempotentMonoid<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two bounded semilattices. */
  public static <A, B> BoundedSemilattice<Tuple2<A, B>> pair(
      BoundedSemilattice<A> a, BoundedSemilattice<B> b) {
    return (BoundedSemilattice<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two groups. */
  public static <A, B> Group<Tuple2<A, B>> pair(Group<A> a, Group<B> b) {
    return (Group<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two Abelian groups. */
  public static <A, B> AbelianGroup<Tuple2<A, B>> pair(AbelianGroup<A> a, AbelianGroup<B> b) {
    return (AbelianGroup<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two lattices. */
  public static <A, B> Lattice<Tuple2<A, B>> pair(Lattice<A> a, Lattice<B> b) {
    return Shape.<A, B>pair().of(a, b);
  }

  /** The product of two distributive lattices. */
  public static <A, B> DistributiveLattice<Tuple2<A, B>> pair(
      DistributiveLattice<A> a, DistributiveLattice<B> b) {
    return (DistributiveLattice<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two bounded lattices. */
  public static <A, B> BoundedLattice<Tuple2<A, B>> pair(BoundedLattice<A> a, BoundedLattice<B> b) {
    return (BoundedLattice<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two bounded distributive lattices. */
  public static <A, B> BoundedDistributiveLattice<Tuple2<A, B>> pair(
      BoundedDistributiveLattice<A> a, BoundedDistributiveLattice<B> b) {
    return (BoundedDistributiveLattice<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two pre-semirings. */
  public static <A, B> PreSemiring<Tuple2<A, B>> pair(PreSemiring<A> a, PreSemiring<B> b) {
    return Shape.<A, B>pair().of(a, b);
  }

  /** The product of two semirings. */
  public static <A, B> Semiring<Tuple2<A, B>> pair(Semiring<A> a, Semiring<B> b) {
    return (Semiring<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two rings. */
  public static <A, B> Ring<Tuple2<A, B>> pair(Ring<A> a, Ring<B> b) {
    return (Ring<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two POPS. */
  public static <A, B> Pops<Tuple2<A, B>> pair(Pops<A> a, Pops<B> b) {
    return (Pops<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two strict POPS. */
  public static <A, B> StrictPops<Tuple2<A, B>> pair(StrictPops<A> a, StrictPops<B> b) {
    return (StrictPops<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two ordered semirings. */
  public static <A, B> OrderedSemiring<Tuple2<A, B>> pair(
      OrderedSemiring<A> a, OrderedSemiring<B> b) {
    return (OrderedSemiring<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two stable semirings. */
  public static <A, B> StableSemiring<Tuple2<A, B>> pair(StableSemiring<A> a, StableSemiring<B> b) {
    return (StableSemiring<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two dioids. */
  public static <A, B> Dioid<Tuple2<A, B>> pair(Dioid<A> a, Dioid<B> b) {
    return (Dioid<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two complete distributive dioids. */
  public static <A, B> CompleteDistributiveDioid<Tuple2<A, B>> pair(
      CompleteDistributiveDioid<A> a, CompleteDistributiveDioid<B> b) {
    return (CompleteDistributiveDioid<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two stable dioids. */
  public static <A, B> StableDioid<Tuple2<A, B>> pair(StableDioid<A> a, StableDioid<B> b) {
    return (StableDioid<Tuple2<A, B>>) Shape.<A, B>pair().of(a, b);
  }

  /** The product of two partial orders. */
  public static <A, B> PartialOrder<Tuple2<A, B>> pair(PartialOrder<A> a, PartialOrder<B> b) {
    return Shape.<A, B>pair().of(a, b);
  }

  /** The product of two semigroups, in a type with two fields. */
  public static <A, B, R> Semigroup<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      Semigroup<A> a,
      Function1<R, B> second,
      Semigroup<B> b) {
    return new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two commutative semigroups, in a type with two fields. */
  public static <A, B, R> CommutativeSemigroup<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      CommutativeSemigroup<A> a,
      Function1<R, B> second,
      CommutativeSemigroup<B> b) {
    return (CommutativeSemigroup<R>) new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two idempotent semigroups, in a type with two fields. */
  public static <A, B, R> IdempotentSemigroup<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      IdempotentSemigroup<A> a,
      Function1<R, B> second,
      IdempotentSemigroup<B> b) {
    return (IdempotentSemigroup<R>) new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two semilattices, in a type with two fields. */
  public static <A, B, R> Semilattice<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      Semilattice<A> a,
      Function1<R, B> second,
      Semilattice<B> b) {
    return (Semilattice<R>) new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two monoids, in a type with two fields. */
  public static <A, B, R> Monoid<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      Monoid<A> a,
      Function1<R, B> second,
      Monoid<B> b) {
    return (Monoid<R>) new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two commutative monoids, in a type with two fields. */
  public static <A, B, R> CommutativeMonoid<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      CommutativeMonoid<A> a,
      Function1<R, B> second,
      CommutativeMonoid<B> b) {
    return (CommutativeMonoid<R>) new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two idempotent monoids, in a type with two fields. */
  public static <A, B, R> IdempotentMonoid<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      IdempotentMonoid<A> a,
      Function1<R, B> second,
      IdempotentMonoid<B> b) {
    return (IdempotentMonoid<R>) new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two bounded semilattices, in a type with two fields. */
  public static <A, B, R> BoundedSemilattice<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      BoundedSemilattice<A> a,
      Function1<R, B> second,
      BoundedSemilattice<B> b) {
    return (BoundedSemilattice<R>) new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two groups, in a type with two fields. */
  public static <A, B, R> Group<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      Group<A> a,
      Function1<R, B> second,
      Group<B> b) {
    return (Group<R>) new Shape<>(make, first, second).of(a, b);
  }

  /** The product of two Abelian groups, in a type with two fields. */
  public static <A, B, R> AbelianGroup<R> into(
      Function2<A, B, R> make,
      Function1<R, A> first,
      AbelianGroup<A> a,
      Function1<R, B> second,
      AbelianGroup<B> b) {
    return (AbelianGroup<R>) new Shape<>(make, first, second).of(a, b);
  }
}
