package io.lawful.algebra.replicated;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.Semilattice;
import io.lawful.algebra.compose.Isomorphisms;
import io.lawful.algebra.compose.Lexical;
import io.lawful.algebra.compose.Maps;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import java.io.Serializable;
import java.util.Comparator;
import java.util.Objects;

/**
 * Upgrades a commutative monoid to a semilattice: each replica numbers its own updates and keeps
 * their total, a merge keeps each replica's latest, and reading folds them.
 *
 * @param latest each replica's total after its numbered update
 */
public record ReplicaTotals<A>(Map<String, Tuple2<Long, A>> latest) implements Serializable {
  /** No updates yet. */
  public static <A> ReplicaTotals<A> empty() {
    return new ReplicaTotals<>(HashMap.empty());
  }

  /**
   * Keeps each replica's latest total. Throws {@link IllegalStateException} if two replicas used
   * one name.
   */
  public static <A> BoundedSemilattice<ReplicaTotals<A>> merge() {
    Semilattice<A> same =
        Semilattice.<A>of(
                (a, b) -> {
                  if (!Objects.deepEquals(a, b)) {
                    throw new IllegalStateException(
                        "One update has the totals "
                            + a
                            + " and "
                            + b
                            + ": two replicas share a name");
                  }
                  return a;
                })
            .throwing(IllegalStateException.class);
    Semilattice<Tuple2<Long, A>> newest = Lexical.byOrder(Comparator.<Long>naturalOrder(), same);
    BoundedSemilattice<Map<String, Tuple2<Long, A>>> maps = Maps.merging(newest);
    return Isomorphisms.through(maps, ReplicaTotals::new, ReplicaTotals::latest);
  }

  /** The replicated type whose updates are a monoid's values. */
  public static <A> Replicated<ReplicaTotals<A>, A> replicated(CommutativeMonoid<A> monoid) {
    Semilattice<ReplicaTotals<A>> merge =
        monoid
            .declaredExceptions()
            .foldLeft(ReplicaTotals.<A>merge(), BoundedSemilattice::throwing);
    return new Replicated<>(
        empty(), (state, replica, value) -> state.add(monoid, replica, value), merge);
  }

  /** This state after one more update by a replica. */
  public ReplicaTotals<A> add(CommutativeMonoid<A> monoid, String replica, A value) {
    Tuple2<Long, A> own = latest.getOrElse(replica, Tuple.of(0L, monoid.identity()));
    return new ReplicaTotals<>(
        latest.put(replica, Tuple.of(Math.addExact(own._1(), 1), monoid.combine(own._2(), value))));
  }

  /** The total of every update seen. */
  public A total(CommutativeMonoid<A> monoid) {
    return monoid.combineAll(latest.values().map(Tuple2::_2));
  }
}
