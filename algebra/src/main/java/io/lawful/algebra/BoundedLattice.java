package io.lawful.algebra;

import io.lawful.algebra.internal.Lattices;

/** A lattice with a least and a greatest value. */
public interface BoundedLattice<A> extends Lattice<A> {
  /** Claims that two bounded semilattices absorb each other. */
  static <A> BoundedLattice<A> of(BoundedSemilattice<A> joins, BoundedSemilattice<A> meets) {
    return (BoundedLattice<A>) Lattices.build(joins, meets, false);
  }

  @Override
  BoundedSemilattice<A> joins();

  @Override
  BoundedSemilattice<A> meets();

  /** The least value. */
  default A bottom() {
    return joins().identity();
  }

  /** The greatest value. */
  default A top() {
    return meets().identity();
  }
}
