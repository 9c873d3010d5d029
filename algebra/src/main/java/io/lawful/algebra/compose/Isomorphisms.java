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
import io.lawful.algebra.Pops;
import io.lawful.algebra.PreSemiring;
import io.lawful.algebra.Ring;
import io.lawful.algebra.SelectiveDioid;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.Semiring;
import io.lawful.algebra.StableDioid;
import io.lawful.algebra.StableSelectiveDioid;
import io.lawful.algebra.StableSemiring;
import io.lawful.algebra.StrictPops;
import io.lawful.algebra.internal.SemiringParts;
import io.vavr.Function1;

/**
 * A structure moved to another type by two functions that undo each other. Every capability is
 * kept.
 *
 * <pre>{@code
 * record Cents(long amount) {}
 * AbelianGroup<Cents> money = Isomorphisms.through(Integers.longSum(), Cents::new, Cents::amount);
 * }</pre>
 */
@SuppressWarnings(
    "overloads") // A bare lambda claims no capability, so it is right that it fits no one overload.
public final class Isomorphisms {
  // A product with the one-value structure, which has every capability, is the same structure on
  // another type.
  private static final BoundedSemilattice<Boolean> POINT =
      BoundedSemilattice.of(true, true, (x, y) -> true);
  private static final AbelianGroup<Boolean> POINT_GROUP =
      AbelianGroup.of(true, (x, y) -> true, x -> true);

  private Isomorphisms() {}

  /** Moves a semigroup. */
  public static <A, B> Semigroup<B> through(
      Semigroup<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves a commutative semigroup. */
  public static <A, B> CommutativeSemigroup<B> through(
      CommutativeSemigroup<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (CommutativeSemigroup<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves an idempotent semigroup. */
  public static <A, B> IdempotentSemigroup<B> through(
      IdempotentSemigroup<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (IdempotentSemigroup<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves a semilattice. */
  public static <A, B> Semilattice<B> through(
      Semilattice<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (Semilattice<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves a monoid. */
  public static <A, B> Monoid<B> through(
      Monoid<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (Monoid<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves a commutative monoid. */
  public static <A, B> CommutativeMonoid<B> through(
      CommutativeMonoid<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (CommutativeMonoid<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves an idempotent monoid. */
  public static <A, B> IdempotentMonoid<B> through(
      IdempotentMonoid<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (IdempotentMonoid<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves a bounded semilattice. */
  public static <A, B> BoundedSemilattice<B> through(
      BoundedSemilattice<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (BoundedSemilattice<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves a group. */
  public static <A, B> Group<B> through(
      Group<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (Group<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves an Abelian group. */
  public static <A, B> AbelianGroup<B> through(
      AbelianGroup<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (AbelianGroup<B>) shape(to, from).of(structure, pointLike(structure));
  }

  /** Moves a lattice. */
  public static <A, B> Lattice<B> through(
      Lattice<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return shape(to, from).of(structure, BoundedDistributiveLattice.of(POINT, POINT));
  }

  /** Moves a distributive lattice. */
  public static <A, B> DistributiveLattice<B> through(
      DistributiveLattice<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (DistributiveLattice<B>)
        shape(to, from).of(structure, BoundedDistributiveLattice.of(POINT, POINT));
  }

  /** Moves a bounded lattice. */
  public static <A, B> BoundedLattice<B> through(
      BoundedLattice<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (BoundedLattice<B>)
        shape(to, from).of(structure, BoundedDistributiveLattice.of(POINT, POINT));
  }

  /** Moves a bounded distributive lattice. */
  public static <A, B> BoundedDistributiveLattice<B> through(
      BoundedDistributiveLattice<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (BoundedDistributiveLattice<B>)
        shape(to, from).of(structure, BoundedDistributiveLattice.of(POINT, POINT));
  }

  /** Moves a pre-semiring. */
  public static <A, B> PreSemiring<B> through(
      PreSemiring<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return moved(structure, to, from);
  }

  /** Moves a semiring. */
  public static <A, B> Semiring<B> through(
      Semiring<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (Semiring<B>) moved(structure, to, from);
  }

  /** Moves a ring. */
  public static <A, B> Ring<B> through(
      Ring<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (Ring<B>) moved(structure, to, from);
  }

  /** Moves a POPS. */
  public static <A, B> Pops<B> through(
      Pops<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (Pops<B>) moved(structure, to, from);
  }

  /** Moves a strict POPS. */
  public static <A, B> StrictPops<B> through(
      StrictPops<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (StrictPops<B>) moved(structure, to, from);
  }

  /** Moves an ordered semiring. */
  public static <A, B> OrderedSemiring<B> through(
      OrderedSemiring<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (OrderedSemiring<B>) moved(structure, to, from);
  }

  /** Moves a stable semiring. */
  public static <A, B> StableSemiring<B> through(
      StableSemiring<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (StableSemiring<B>) moved(structure, to, from);
  }

  /** Moves a dioid. */
  public static <A, B> Dioid<B> through(
      Dioid<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (Dioid<B>) moved(structure, to, from);
  }

  /** Moves a complete distributive dioid. */
  public static <A, B> CompleteDistributiveDioid<B> through(
      CompleteDistributiveDioid<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (CompleteDistributiveDioid<B>) moved(structure, to, from);
  }

  /** Moves a stable dioid. */
  public static <A, B> StableDioid<B> through(
      StableDioid<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (StableDioid<B>) moved(structure, to, from);
  }

  /** Moves a selective dioid. */
  public static <A, B> SelectiveDioid<B> through(
      SelectiveDioid<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (SelectiveDioid<B>) moved(structure, to, from);
  }

  /** Moves a stable selective dioid. */
  public static <A, B> StableSelectiveDioid<B> through(
      StableSelectiveDioid<A> structure, Function1<A, B> to, Function1<B, A> from) {
    return (StableSelectiveDioid<B>) moved(structure, to, from);
  }

  private static <A, B> PreSemiring<B> moved(
      PreSemiring<A> structure, Function1<A, B> to, Function1<B, A> from) {
    SemiringParts<B> parts = shape(to, from).parts(structure, pointLike(structure));
    // Other products lose this.
    parts.selective = structure instanceof SelectiveDioid<?>;
    return parts.build();
  }

  private static <A, B> Shape<A, Boolean, B> shape(Function1<A, B> to, Function1<B, A> from) {
    return new Shape<>((value, point) -> to.apply(value), from, value -> true);
  }

  private static Semigroup<Boolean> pointLike(Semigroup<?> structure) {
    return structure instanceof Group<?> ? POINT_GROUP : POINT;
  }

  private static PreSemiring<Boolean> pointLike(PreSemiring<?> structure) {
    SemiringParts<Boolean> point =
        new SemiringParts<>(
            (CommutativeMonoid<Boolean>) pointLike(structure.addition()),
            (Monoid<Boolean>) pointLike(structure.multiplication()));
    return structure instanceof Ring<?>
        ? point.annihilating(true).build()
        : StableDioid.of(CompleteDistributiveDioid.of(POINT, POINT, POINT, POINT::combine), 0);
  }
}
