package io.lawful.algebra.replicated;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.compose.Isomorphisms;
import io.lawful.algebra.compose.Maps;
import io.lawful.algebra.instances.Integers;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import java.io.Serializable;

/**
 * How many events of each replica have been seen.
 *
 * @param counts leaves out replicas with no events
 */
public record VectorClock(Map<String, Long> counts) implements Serializable {
  /** The clock that has seen nothing. */
  public static final VectorClock ZERO = new VectorClock(HashMap.empty());

  /** Drops zero counts, and refuses negative ones. */
  public VectorClock {
    if (counts.exists(entry -> entry._2() <= 0)) {
      if (counts.exists(entry -> entry._2() < 0)) {
        throw new IllegalArgumentException("A clock has no negative counts, unlike " + counts);
      }
      counts = counts.filterValues(count -> count > 0);
    }
  }

  /** Keeps each replica's greater count. Its {@code order()} is "happened before or is equal". */
  public static BoundedSemilattice<VectorClock> merge() {
    BoundedSemilattice<Map<String, Long>> maps = Maps.merging(Integers.longMax());
    return Isomorphisms.through(maps, VectorClock::new, VectorClock::counts);
  }

  /** A replica's count. */
  public long get(String replica) {
    return counts.getOrElse(replica, 0L);
  }

  /** This clock after one more event of a replica. */
  public VectorClock tick(String replica) {
    return new VectorClock(counts.put(replica, Math.addExact(get(replica), 1)));
  }
}
