package io.lawful.algebra.replicated;

import io.lawful.algebra.BoundedSemilattice;
import io.lawful.algebra.Replicated;
import io.lawful.algebra.compose.Isomorphisms;
import io.lawful.algebra.instances.Integers;
import java.io.Serializable;

/** A count that replicas raise and lower. It throws {@link ArithmeticException} on overflow. */
public record Counter(ReplicaTotals<Long> totals) implements Serializable {
  /** The count before any update. */
  public static final Counter ZERO = new Counter(ReplicaTotals.empty());

  /** Counts each update once, however often it is seen. */
  public static BoundedSemilattice<Counter> merge() {
    return Isomorphisms.through(ReplicaTotals.<Long>merge(), Counter::new, Counter::totals);
  }

  /** The replicated type whose updates are amounts of either sign. */
  public static Replicated<Counter, Long> replicated() {
    return new Replicated<>(ZERO, Counter::add, merge().throwing(ArithmeticException.class));
  }

  /** This counter after a replica adds an amount, which may be negative. */
  public Counter add(String replica, long amount) {
    return new Counter(totals.add(Integers.longSum(), replica, amount));
  }

  /** The sum of every amount seen. */
  public long value() {
    return totals.total(Integers.longSum());
  }
}
