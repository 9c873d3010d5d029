package io.lawful.algebra.instances;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.internal.Parts;
import io.lawful.algebra.support.Selection;
import io.lawful.algebra.support.StrictComparison;
import io.vavr.collection.List;
import java.util.Comparator;
import java.util.Objects;

/**
 * Structures that pick by a total order. They throw {@link IllegalArgumentException} if it ties a
 * selected value with an unequal one, since the result would then depend on which came first.
 * {@link io.lawful.algebra.compose.Options} adds an identity.
 */
public final class Orders {
  private Orders() {}

  /** The least value. */
  public static <A extends Comparable<? super A>> Semilattice<A> min() {
    return min(Comparator.<A>naturalOrder());
  }

  /** The greatest value. */
  public static <A extends Comparable<? super A>> Semilattice<A> max() {
    return max(Comparator.<A>naturalOrder());
  }

  /** The least value under an order. */
  public static <A> Semilattice<A> min(Comparator<? super A> order) {
    Selection<A> least = new Selection<>(1, order, Objects::deepEquals, true);
    return (Semilattice<A>)
        new Parts<A>((left, right) ->
            StrictComparison.<A>compare(order, left, right) <= 0 ? left : right)
            .commutative(true)
            .idempotent(true)
            .accumulator(first ->
                least.<A>createAccumulator(
                    List.of(first), value -> List.of(value), java.util.List::getFirst))
            .build();
  }

  /** The greatest value under an order. */
  public static <A> Semilattice<A> max(Comparator<? super A> order) {
    return Orders.<A>min(order.reversed());
  }

  /**
   * The k least values, repeats included; reverse the order for the top k. Its results are sorted
   * lists of at most k. {@link BestK} ignores repeats.
   */
  public static <A> CommutativeMonoid<List<A>> smallest(int k, Comparator<? super A> order) {
    return Selection.createMonoid(k, order, Objects::deepEquals);
  }
}
