package io.lawful.algebra;

import io.lawful.algebra.internal.Lattices;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.collection.List;

/** A lattice in which meet and join distribute over each other. */
public interface DistributiveLattice<A> extends Lattice<A> {
  /** Claims that two semilattices absorb and distribute over each other. */
  static <A> DistributiveLattice<A> of(Semilattice<A> joins, Semilattice<A> meets) {
    return (DistributiveLattice<A>) Lattices.build(joins, meets, true);
  }

  @Override
  default List<Law<A>> laws() {
    Term<A, A> a = Term.variable(0);
    Term<A, A> b = Term.variable(1);
    Term<A, A> c = Term.variable(2);
    Infix<A, A, A> join = new Infix<>("⊔", this::join);
    Infix<A, A, A> meet = new Infix<>("⊓", this::meet);
    // In a lattice, either distributive law implies the other.
    return Lattice.super
        .laws()
        .append(
            Law.equation(
                "distributivity",
                meet.of(a, join.of(b, c)),
                join.of(meet.of(a, b), meet.of(a, c))));
  }
}
