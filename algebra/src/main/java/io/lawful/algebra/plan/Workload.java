package io.lawful.algebra.plan;

/**
 * How a computation's input will come.
 *
 * @param repeats whether a change may be delivered more than once
 * @param reorders whether changes may be delivered out of order
 */
public record Workload(Changes changes, boolean repeats, boolean reorders) {
  /** What happens to the input after the start. */
  public enum Changes {
    /** Nothing. */
    NONE,
    /** Rows are added. */
    INSERTS,
    /** Rows are added and taken back. */
    INSERTS_AND_DELETES
  }

  /** All of the input is there at the start. */
  public static Workload once() {
    return new Workload(Changes.NONE, false, false);
  }

  /** Rows are added, exactly once and in order. */
  public static Workload inserts() {
    return new Workload(Changes.INSERTS, false, false);
  }

  /** Rows are added and taken back, exactly once and in order. */
  public static Workload insertsAndDeletes() {
    return new Workload(Changes.INSERTS_AND_DELETES, false, false);
  }

  /** This workload, with changes that may be delivered more than once. */
  public Workload atLeastOnce() {
    return new Workload(changes, true, reorders);
  }

  /** This workload, with changes that may be delivered in any order. */
  public Workload outOfOrder() {
    return new Workload(changes, repeats, true);
  }
}
