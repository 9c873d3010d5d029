package io.lawful.algebra;

import io.lawful.algebra.internal.Lattices;
import io.lawful.algebra.law.Infix;
import io.lawful.algebra.law.Law;
import io.lawful.algebra.law.Term;
import io.vavr.collection.List;
import io.vavr.collection.Set;

/**
 * Two semilattices over one order: the join is the least upper bound, and the meet the greatest
 * lower bound.
 */
public interface Lattice<A> extends Structure<A> {
  /** Claims that two semilattices absorb each other. */
  static <A> Lattice<A> of(Semilattice<A> joins, Semilattice<A> meets) {
    return Lattices.build(joins, meets, false);
  }

  /** The semilattice of {@link #join}. */
  Semilattice<A> joins();

  /** The semilattice of {@link #meet}. */
  Semilattice<A> meets();

  /** The least value above both, {@code left ⊔ right}. */
  default A join(A left, A right) {
    return joins().combine(left, right);
  }

  /** The greatest value below both, {@code left ⊓ right}. */
  default A meet(A left, A right) {
    return meets().combine(left, right);
  }

  @Override
  default List<Law<A>> laws() {
    Term<A, A> a = Term.variable(0);
    Term<A, A> b = Term.variable(1);
    Infix<A, A, A> join = new Infix<>("⊔", this::join);
    Infix<A, A, A> meet = new Infix<>("⊓", this::meet);
    return OperationLaws.asPart("join", joins(), "⊔", "⊥")
        .appendAll(OperationLaws.asPart("meet", meets(), "⊓", "⊤"))
        .append(Law.equation("join absorbs meet", join.of(a, meet.of(a, b)), a))
        .append(Law.equation("meet absorbs join", meet.of(a, join.of(a, b)), a));
  }

  @Override
  default Set<Class<? extends RuntimeException>> declaredExceptions() {
    return joins().declaredExceptions().union(meets().declaredExceptions());
  }
}
