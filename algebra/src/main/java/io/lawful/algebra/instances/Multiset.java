package io.lawful.algebra.instances;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.compose.Isomorphisms;
import io.lawful.algebra.compose.Maps;
import io.vavr.collection.Map;
import java.io.Serializable;

/**
 * A set whose elements may occur several times: a Z-set with no negative weights.
 *
 * @param counts each element's number of occurrences
 */
public record Multiset<A>(ZSet<A> counts) implements Serializable {
  /** Checks that no count is negative. */
  public Multiset {
    if (counts.toMap().exists(entry -> entry._2() < 0)) {
      throw new IllegalArgumentException("A multiset has no negative counts, unlike " + counts);
    }
  }

  /** These elements, as often as they occur. */
  public static <A> Multiset<A> ofAll(Iterable<? extends A> elements) {
    return new Multiset<>(ZSet.ofAll(elements));
  }

  /** Adds counts, and throws on overflow. */
  public static <A> CommutativeMonoid<Multiset<A>> sum() {
    return counting(Integers.longSum());
  }

  /** Keeps each element's greater count. */
  public static <A> BoundedSemilattice<Multiset<A>> union() {
    return (BoundedSemilattice<Multiset<A>>) Multiset.<A>counting(Integers.longMax());
  }

  private static <A> CommutativeMonoid<Multiset<A>> counting(CommutativeMonoid<Long> counts) {
    CommutativeMonoid<Map<A, Long>> maps = Maps.merging(counts);
    return Isomorphisms.through(
        maps,
        merged -> new Multiset<>(ZSet.ofWeights(merged)),
        multiset -> multiset.counts.toMap());
  }

  /** How often an element occurs. */
  public long count(A element) {
    return counts.weight(element);
  }
}
