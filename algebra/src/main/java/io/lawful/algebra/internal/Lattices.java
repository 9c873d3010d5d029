package io.lawful.algebra.internal;

import io.lawful.algebra.BoundedDistributiveLattice;
import io.lawful.algebra.BoundedLattice;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.DistributiveLattice;
import io.lawful.algebra.Lattice;
import io.lawful.algebra.Semilattice;

/** One class for each combination of a lattice's capabilities. */
public final class Lattices {
  private Lattices() {}

  /** The strongest lattice: a bounded one if both semilattices are. */
  public static <A> Lattice<A> build(
      Semilattice<A> joins, Semilattice<A> meets, boolean distributive) {
    if (joins instanceof BoundedSemilattice<A> up && meets instanceof BoundedSemilattice<A> down) {
      return distributive ? new AsBoundedDistributive<>(up, down) : new AsBounded<>(up, down);
    }
    return distributive ? new AsDistributive<>(joins, meets) : new AsLattice<>(joins, meets);
  }

  private record AsLattice<A>(Semilattice<A> joins, Semilattice<A> meets) implements Lattice<A> {}

  private record AsDistributive<A>(Semilattice<A> joins, Semilattice<A> meets)
      implements DistributiveLattice<A> {}

  private record AsBounded<A>(BoundedSemilattice<A> joins, BoundedSemilattice<A> meets)
      implements BoundedLattice<A> {}

  private record AsBoundedDistributive<A>(BoundedSemilattice<A> joins, BoundedSemilattice<A> meets)
      implements BoundedDistributiveLattice<A> {}
}
