package io.lawful.algebra.instances;

import io.lawful.algebra.Accumulator;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.support.Selection;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import java.util.Comparator;
import java.util.Objects;

/**
 * Keeps the k least distinct values under a total order. The values that it combines are sets of at
 * most k, which {@link #choose} makes.
 *
 * @param ranking must tell unequal values apart, and be serializable if the structure is to travel
 */
public record BestK<A>(int k, Comparator<? super A> ranking)
    implements BoundedSemilattice<SortedSet<A>> {
  /** Checks that k is not negative. */
  public BestK {
    if (k < 0) {
      throw new IllegalArgumentException("Cannot keep the best " + k + ": k must be 0 or more");
    }
  }

  /**
   * The best k of these values, best first.
   *
   * @throws IllegalArgumentException if the order ties one of them with an unequal value, so that
   *     the result would depend on which came first
   */
  public SortedSet<A> choose(Iterable<? extends A> values) {
    return createAccumulator(values).result();
  }

  @Override
  public Accumulator<SortedSet<A>> accumulator(SortedSet<A> first) {
    return createAccumulator(first);
  }

  private Accumulator<SortedSet<A>> createAccumulator(Iterable<? extends A> values) {
    return new Selection<A>(k, ranking, Objects::deepEquals, true)
        .<SortedSet<A>>createAccumulator(values, set -> set, best -> TreeSet.ofAll(ranking, best));
  }

  @Override
  public SortedSet<A> identity() {
    return TreeSet.empty(ranking);
  }

  @Override
  public SortedSet<A> combine(SortedSet<A> left, SortedSet<A> right) {
    return choose(left.iterator().concat(right.iterator()));
  }
}
