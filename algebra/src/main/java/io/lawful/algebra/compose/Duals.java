package io.lawful.algebra.compose;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedDistributiveLattice;
import io.lawful.algebra.BoundedLattice;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.CommutativeSemigroup;
import io.lawful.algebra.DistributiveLattice;
import io.lawful.algebra.Group;
import io.lawful.algebra.IdempotentMonoid;
import io.lawful.algebra.IdempotentSemigroup;
import io.lawful.algebra.Lattice;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.PartialOrder;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.internal.Lattices;
import io.lawful.algebra.internal.Parts;
import io.vavr.control.Option;

/**
 * Structures turned around: an operation takes its arguments the other way, and an order or lattice
 * goes upside down.
 */
@SuppressWarnings(
    "overloads") // A bare lambda claims no capability, so it is right that it fits no one overload.
public final class Duals {
  private Duals() {}

  /** The dual of a semigroup. */
  public static <A> Semigroup<A> of(Semigroup<A> structure) {
    return flipped(structure);
  }

  /** The dual of a commutative semigroup. */
  public static <A> CommutativeSemigroup<A> of(CommutativeSemigroup<A> structure) {
    return (CommutativeSemigroup<A>) flipped(structure);
  }

  /** The dual of an idempotent semigroup. */
  public static <A> IdempotentSemigroup<A> of(IdempotentSemigroup<A> structure) {
    return (IdempotentSemigroup<A>) flipped(structure);
  }

  /** The dual of a semilattice. */
  public static <A> Semilattice<A> of(Semilattice<A> structure) {
    return (Semilattice<A>) flipped(structure);
  }

  /** The dual of a monoid. */
  public static <A> Monoid<A> of(Monoid<A> structure) {
    return (Monoid<A>) flipped(structure);
  }

  /** The dual of a commutative monoid. */
  public static <A> CommutativeMonoid<A> of(CommutativeMonoid<A> structure) {
    return (CommutativeMonoid<A>) flipped(structure);
  }

  /** The dual of an idempotent monoid. */
  public static <A> IdempotentMonoid<A> of(IdempotentMonoid<A> structure) {
    return (IdempotentMonoid<A>) flipped(structure);
  }

  /** The dual of a bounded semilattice. */
  public static <A> BoundedSemilattice<A> of(BoundedSemilattice<A> structure) {
    return (BoundedSemilattice<A>) flipped(structure);
  }

  /** The dual of a group. */
  public static <A> Group<A> of(Group<A> structure) {
    return (Group<A>) flipped(structure);
  }

  /** The dual of an Abelian group. */
  public static <A> AbelianGroup<A> of(AbelianGroup<A> structure) {
    return (AbelianGroup<A>) flipped(structure);
  }

  /** The dual of a lattice. */
  public static <A> Lattice<A> of(Lattice<A> structure) {
    return upsideDown(structure);
  }

  /** The dual of a distributive lattice. */
  public static <A> DistributiveLattice<A> of(DistributiveLattice<A> structure) {
    return (DistributiveLattice<A>) upsideDown(structure);
  }

  /** The dual of a bounded lattice. */
  public static <A> BoundedLattice<A> of(BoundedLattice<A> structure) {
    return (BoundedLattice<A>) upsideDown(structure);
  }

  /** The dual of a bounded distributive lattice. */
  public static <A> BoundedDistributiveLattice<A> of(BoundedDistributiveLattice<A> structure) {
    return (BoundedDistributiveLattice<A>) upsideDown(structure);
  }

  /** The reverse order. */
  public static <A> PartialOrder<A> of(PartialOrder<A> order) {
    return (lower, upper) -> order.lessOrEqual(upper, lower);
  }

  private static <A> Semigroup<A> flipped(Semigroup<A> semigroup) {
    return semigroup instanceof CommutativeSemigroup<?>
        ? semigroup
        : new Parts<A>((left, right) -> semigroup.combine(right, left))
            .like(semigroup)
            .carrying(Parts.identityOf(semigroup), Option.none(), Parts.inverseOf(semigroup))
            .build();
  }

  private static <A> Lattice<A> upsideDown(Lattice<A> lattice) {
    return Lattices.build(
        lattice.meets(), lattice.joins(), lattice instanceof DistributiveLattice<?>);
  }
}
