package io.lawful.algebra.replicated;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.compose.Isomorphisms;
import io.lawful.algebra.instances.Integers;
import java.io.Serializable;

/**
 * A count that only rises, so a threshold once passed stays passed. It throws {@link
 * ArithmeticException} on overflow.
 */
public record GrowingCounter(VectorClock counts) implements Serializable {
  /** The count before any update. */
  public static final GrowingCounter ZERO = new GrowingCounter(VectorClock.ZERO);

  /** Keeps each replica's greater count. */
  public static BoundedSemilattice<GrowingCounter> merge() {
    return Isomorphisms.through(VectorClock.merge(), GrowingCounter::new, GrowingCounter::counts);
  }

  /** The replicated type whose updates are amounts of 0 or more. */
  public static Replicated<GrowingCounter, Long> replicated() {
    return new Replicated<>(ZERO, GrowingCounter::add, merge().throwing(ArithmeticException.class));
  }

  /** This counter after a replica adds an amount of 0 or more. */
  public GrowingCounter add(String replica, long amount) {
    if (amount < 0) {
      throw new IllegalArgumentException(
          "A growing counter cannot add " + amount + "; use a Counter");
    }
    return new GrowingCounter(
        new VectorClock(counts.counts().put(replica, Math.addExact(counts.get(replica), amount))));
  }

  /** The sum of every amount seen. */
  public long value() {
    return Integers.longSum().combineAll(counts.counts().values());
  }
}
