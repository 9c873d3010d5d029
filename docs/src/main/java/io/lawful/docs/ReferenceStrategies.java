package io.lawful.docs;

import io.lawful.algebra.AbelianGroup;
import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CompleteDistributiveDioid;
import io.lawful.algebra.Monoid;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import java.util.Iterator;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** The idea of each strategy, for the values of one key, with nothing made fast. */
public final class ReferenceStrategies {
  private ReferenceStrategies() {}

  // quote chunks
  /**
   * Each chunk can go to another worker. If the monoid is commutative too, their totals may come
   * back in any order.
   */
  public static <A> A inChunks(Monoid<A> monoid, List<A> values, int size) {
    return monoid.combineAll(values.grouped(size).map(monoid::combineAll));
  }

  // end quote

  // quote retract
  public static <A> A subtract(AbelianGroup<A> group, A total, A retracted) {
    return group.combine(total, group.inverse(retracted));
  }

  /**
   * Node i of the array is the total of nodes 2i and 2i + 1, and the values are its second half.
   */
  public static <A> A retractFromTree(Monoid<A> monoid, java.util.List<A> tree, int position) {
    int node = tree.size() / 2 + position;
    tree.set(node, monoid.identity());
    for (node /= 2; node > 0; node /= 2) {
      tree.set(node, monoid.combine(tree.get(2 * node), tree.get(2 * node + 1)));
    }
    return tree.get(1);
  }

  // end quote

  // quote delta-rule
  /** How f(a, b) changes when a changes by da and b by db, if f is bilinear. */
  public static <A> A change(AbelianGroup<A> sums, BinaryOperator<A> f, A a, A da, A b, A db) {
    return sums.combineAll(List.of(f.apply(da, db), f.apply(a, db), f.apply(da, b)));
  }

  // end quote

  // quote stop-early
  public static <A> A untilTop(BoundedSemilattice<A> lattice, Iterator<A> values) {
    A total = lattice.identity();
    while (!lattice.top().contains(total) && values.hasNext()) {
      total = lattice.combine(total, values.next());
    }
    return total;
  }

  // end quote

  // quote semi-naive
  /**
   * Follows up only what is new. With a rule that picks the best pending fact, this is Dijkstra's
   * algorithm.
   */
  public static <K, V> Map<K, V> semiNaive(
      CompleteDistributiveDioid<V> dioid,
      Map<K, V> start,
      BiFunction<K, V, Map<K, V>> derive,
      Function<Map<K, V>, K> pick) {
    Map<K, V> known = HashMap.empty();
    Map<K, V> pending = start;
    while (!pending.isEmpty()) {
      K fact = pick.apply(pending);
      V old = known.getOrElse(fact, dioid.zero());
      V news = dioid.minus(pending.get(fact).get(), old);
      pending = pending.remove(fact);
      if (!news.equals(dioid.zero())) {
        known = known.put(fact, dioid.plus(old, news));
        pending = pending.merge(derive.apply(fact, news), dioid::plus);
      }
    }
    return known;
  }

  // end quote

  // quote replica-totals
  /**
   * Each replica's latest numbered total wins, which makes merging idempotent even if the sum is
   * not.
   */
  public static <A> Map<String, Tuple2<Long, A>> merge(
      Map<String, Tuple2<Long, A>> mine, Map<String, Tuple2<Long, A>> theirs) {
    return mine.merge(theirs, (a, b) -> a._1() >= b._1() ? a : b);
  }
  // end quote
}
