package io.lawful.algebra.instances;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.DistributiveLattice;
import io.lawful.algebra.Monoid;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.StableDioid;
import io.lawful.algebra.internal.Parts;
import io.vavr.collection.HashSet;
import io.vavr.collection.Set;

/** Structures on sets. Union and intersection take time in the smaller set. */
public final class Sets {
  private Sets() {}

  /** Sets under union. */
  public static <A> BoundedSemilattice<Set<A>> union() {
    return (BoundedSemilattice<Set<A>>)
        new Parts<Set<A>>((a, b) -> a.size() < b.size() ? b.addAll(a) : a.addAll(b))
            .commutative(true)
            .idempotent(true)
            .identity(HashSet.empty())
            .<java.util.Set<A>>buffered(
                java.util.HashSet::new, (all, set) -> set.forEach(all::add), HashSet::ofAll)
            .build();
  }

  /** Sets under intersection. */
  public static <A> Semilattice<Set<A>> intersection() {
    return Semilattice.of(
        (a, b) -> a.size() < b.size() ? a.filter(b::contains) : b.filter(a::contains));
  }

  /** Sets under union and intersection. */
  public static <A> DistributiveLattice<Set<A>> lattice() {
    return DistributiveLattice.of(union(), intersection());
  }

  /**
   * The subsets of a universe, with union as ⊕, intersection as ⊗ and set difference as ⊖. It is
   * 0-stable.
   */
  public static <A> StableDioid<Set<A>> subsetsOf(Set<A> universe) {
    Semilattice<Set<A>> intersection = intersection();
    return StableDioid.of(dioid(BoundedSemilattice.of(universe, intersection::combine)), 0);
  }

  /**
   * Sets of a monoid's values, with union as ⊕. The product combines each value of one set with
   * each of the other.
   */
  public static <A> CompleteDistributiveDioid<Set<A>> over(Monoid<A> elements) {
    return dioid(
        (Monoid<Set<A>>)
            new Parts<Set<A>>((a, b) ->
                HashSet.ofAll(
                    a.iterator().flatMap(x -> b.iterator().map(y -> elements.combine(x, y)))))
                .like(elements)
                .idempotent(false)
                .identity(HashSet.of(elements.identity()))
                .build());
  }

  private static <A> CompleteDistributiveDioid<Set<A>> dioid(Monoid<Set<A>> multiplication) {
    return CompleteDistributiveDioid.of(
        union(),
        multiplication,
        intersection(),
        (target, known) -> target.filter(element -> !known.contains(element)));
  }
}
