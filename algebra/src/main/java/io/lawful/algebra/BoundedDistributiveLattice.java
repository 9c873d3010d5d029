package io.lawful.algebra;

import io.lawful.algebra.internal.Lattices;

/** A distributive lattice with a least and a greatest value. */
public interface BoundedDistributiveLattice<A> extends BoundedLattice<A>, DistributiveLattice<A> {
  /** Claims that two bounded semilattices absorb and distribute over each other. */
  static <A> BoundedDistributiveLattice<A> of(
      BoundedSemilattice<A> joins, BoundedSemilattice<A> meets) {
    return (BoundedDistributiveLattice<A>) Lattices.build(joins, meets, true);
  }
}
