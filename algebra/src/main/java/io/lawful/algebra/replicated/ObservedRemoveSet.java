package io.lawful.algebra.replicated;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.instances.Sets;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import java.io.Serializable;

/**
 * A set in which a removal undoes only the additions that it has seen, so a concurrent addition
 * wins. Removed elements leave nothing behind but the clock.
 *
 * @param additions for each element, the numbered additions that still stand
 * @param seen every addition seen, standing or not
 */
public record ObservedRemoveSet<A>(Map<A, Set<Tuple2<String, Long>>> additions, VectorClock seen)
    implements Serializable {
  /** The set before any update. */
  public static <A> ObservedRemoveSet<A> empty() {
    return new ObservedRemoveSet<>(HashMap.empty(), VectorClock.ZERO);
  }

  /** Keeps each addition unless one side has seen it and removed it. */
  public static <A> BoundedSemilattice<ObservedRemoveSet<A>> merge() {
    BoundedSemilattice<Map<A, Set<Tuple2<String, Long>>>> union =
        Maps.merging(Sets.<Tuple2<String, Long>>union());
    BoundedSemilattice<VectorClock> clocks = VectorClock.merge();
    return BoundedSemilattice.of(
        empty(),
        (a, b) ->
            new ObservedRemoveSet<>(
                union.combine(a.surviving(b), b.surviving(a)), clocks.combine(a.seen, b.seen)));
  }

  private Map<A, Set<Tuple2<String, Long>>> surviving(ObservedRemoveSet<A> other) {
    Map<A, Set<Tuple2<String, Long>>> surviving = additions;
    for (Tuple2<A, Set<Tuple2<String, Long>>> entry : additions) {
      Set<Tuple2<String, Long>> theirs = other.additions.getOrElse(entry._1(), HashSet.empty());
      Set<Tuple2<String, Long>> kept =
          entry
              ._2()
              .filter(addition ->
                  theirs.contains(addition) || addition._2() > other.seen.get(addition._1()));
      if (kept.size() < entry._2().size()) {
        surviving = kept.isEmpty() ? surviving.remove(entry._1()) : surviving.put(entry._1(), kept);
      }
    }
    return surviving;
  }

  /** This set after a replica adds an element. */
  public ObservedRemoveSet<A> add(String replica, A element) {
    VectorClock later = seen.tick(replica);
    return new ObservedRemoveSet<>(
        additions.put(element, HashSet.of(Tuple.of(replica, later.get(replica)))), later);
  }

  /** This set without an element. */
  public ObservedRemoveSet<A> remove(A element) {
    return new ObservedRemoveSet<>(additions.remove(element), seen);
  }

  /** Whether an element is in the set. */
  public boolean contains(A element) {
    return additions.containsKey(element);
  }

  /** The elements. */
  public Set<A> elements() {
    return additions.keySet();
  }
}
